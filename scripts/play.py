"""Sets Popdrop up and runs it: `python3 scripts/play.py [ARGS]`."""

import os
import sys

from bootstrap import BIN, prepare, run

if __name__ == "__main__":
    prepare(desktop="--desktop" in sys.argv)
    if os.name == "posix":  # Becoming the program lets signals reach it.
        os.execv(BIN / "popdrop", ["popdrop", *sys.argv[1:]])
    sys.exit(run("popdrop", *sys.argv[1:]))
