"""Sets Popdrop and its peers up, and runs the benchmarks: `python3 scripts/bench.py [--json]`."""

import compileall
import sys

from bootstrap import ROOT, VENV, prepare, prepare_peer, run

if __name__ == "__main__":
    prepare(tests=True)
    prepare_peer(VENV / "arcade", ROOT / "benchmarks" / "arcade.txt")
    for package in ("popdrop", "systems", "components", "engine"):  # As pip does for the peers.
        compileall.compile_dir(ROOT / package, quiet=1)
    sys.exit(run("python", "-m", "benchmarks", *sys.argv[1:], folder=ROOT))
