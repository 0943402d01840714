"""What is mended in pyglet, tried against pyglet's own code."""

import ast
import sys
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

from engine.platform.desktop.quirks import forbid_press_and_hold

TABLET_QUERY, NO_PRESS_AND_HOLD = 0x02CC, 1


def pyglets_windows_window():
    """Its module imports only on Windows, so the class is cut down to its handling of messages."""
    source = Path(find_spec("pyglet").origin).parent / "window" / "win32" / "__init__.py"
    tree = ast.parse(source.read_text("utf-8"))
    [window] = (node for node in tree.body if getattr(node, "name", "") == "Win32Window")
    wanted = ("__init__", "_get_window_proc")
    window.body = [node for node in window.body if getattr(node, "name", "") in wanted]
    names = {
        "BaseWindow": type(
            "Base", (), {"_platform_event_names": (), "_allow_dispatch_event": True}
        ),
        "sys": SimpleNamespace(getwindowsversion=lambda: (10, 0)),
        "_user32": SimpleNamespace(DefWindowProcW=lambda *_: "left to Windows"),
    }
    exec(f"from __future__ import annotations\n{ast.unparse(window)}", names)
    return names["Win32Window"]()


def test_windows_is_told_that_a_long_hold_is_no_right_click(monkeypatch):
    window = pyglets_windows_window()
    procedures = [window._get_window_proc(table) for table in (window._event_handlers, window._view_event_handlers)]  # fmt: skip

    def answers():
        return [procedure(0, TABLET_QUERY, 0, 0) for procedure in procedures]

    assert answers() == ["left to Windows"] * 2
    monkeypatch.setattr(sys, "platform", "win32")
    forbid_press_and_hold(window)
    assert answers() == [NO_PRESS_AND_HOLD] * 2
