"""Starts Popdrop under Wine, where a child window's OpenGL picture stays black."""

import sys
from importlib.abc import MetaPathFinder

from popdrop.__main__ import main


class DrawOnTheParent(MetaPathFinder):
    """Waits for pyglet's window to be imported, so that a headless command stays without it."""

    def find_spec(self, name, *_):
        if name == "pyglet.window.win32":
            from pyglet.libs.win32 import _user32

            get_dc = _user32.GetDC
            _user32.GetDC = lambda window: get_dc(window and (_user32.GetParent(window) or window))


if __name__ == "__main__":
    sys.meta_path.insert(0, DrawOnTheParent())
    main()
