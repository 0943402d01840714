"""Sets Popdrop and its peers up, and runs the benchmarks: `python3 scripts/bench.py [--json]`."""

import sys

from bootstrap import ROOT, VENV, prepare, prepare_peer, run

if __name__ == "__main__":
    prepare(tests=True)
    prepare_peer(VENV / "arcade", ROOT / "benchmarks" / "arcade.txt")
    sys.exit(run("python", "-m", "benchmarks", *sys.argv[1:], folder=ROOT))
