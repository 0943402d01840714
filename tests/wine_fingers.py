"""Runs under Wine. For each line of its input, posts a pointer message to a window's view."""

import ctypes
import sys
from ctypes import byref, wintypes

GW_CHILD = 5

if __name__ == "__main__":
    user32 = ctypes.windll.user32
    user32.SetProcessDPIAware()
    view = user32.GetWindow(user32.FindWindowW(None, sys.argv[1]), GW_CHILD)
    for line in sys.stdin:
        message, flags, finger, x, y = map(float, line.split())
        area = wintypes.RECT()
        assert user32.GetClientRect(view, byref(area))
        scale = min(area.right / 540, area.bottom / 960)
        across, down = area.right / 2 + (x - 270) * scale, area.bottom / 2 + (y - 480) * scale
        at = wintypes.POINT(round(across), round(down))
        user32.ClientToScreen(view, byref(at))
        details = wintypes.WPARAM(int(flags) << 16 | int(finger))
        place = wintypes.LPARAM((at.y & 0xFFFF) << 16 | at.x & 0xFFFF)
        assert user32.PostMessageW(view, int(message), details, place)
        print("posted", flush=True)
