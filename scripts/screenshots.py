"""Remakes the README's screenshots with `popdrop sim`: `python3 scripts/screenshots.py`."""

import sys

from bootstrap import ROOT, prepare, run

SHOTS = {
    "watermelon-drop": "--bot smart --seed 2 --seconds 115.95",
    "fish-drop": "--bot smart --seed 1 --seconds 47.95",
    "kawaii-fruits": "--bot smart --level 19 --seed 3 --seconds 50.35",
    "bubble-shooter": "--bot smart --level 55 --seconds 0.55",
}

if __name__ == "__main__":
    prepare()
    for game, options in SHOTS.items():
        picture = ROOT / "docs" / "images" / f"{game}.png"
        if run("popdrop", "sim", game, *options.split(), "--screenshot", str(picture)):
            sys.exit(1)
