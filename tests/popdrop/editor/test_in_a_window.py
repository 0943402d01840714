"""The editor in a real window, under a window manager."""

import pytest
from PIL import Image

from tests.desktop import ManagedDesktop, eventually
from tests.editing import Editing, own_copy
from tests.kit import messages, widgets

pytestmark = pytest.mark.long


def test_the_mouse_paints_the_keys_undo_save_and_type_and_a_drop_gives_art(desktop, tmp_path):
    folder, screen = own_copy("crate-push", tmp_path), desktop(kind=ManagedDesktop)
    twin = Editing(own_copy("crate-push", tmp_path / "twin"))  # It knows where the buttons are.

    def click(*names):
        for name in names:
            screen.mouse(*map(round, widgets(twin.app, name)[0].rect.centre), "click", 1)
            screen.xdo("sleep", 1)
            twin.click(name)

    def text():
        return "".join(file.read_text("utf-8") for file in sorted(folder.rglob("*.yaml")))

    screen.launch("edit", folder)
    before = text()
    click("erase")
    screen.mouse(270, 440, "mousedown", 1, "mousemove_relative", 0, 50, "sleep", 0.3, "mouseup", 1)
    screen.xdo("sleep", 0.3, "key", "ctrl+s")
    eventually(lambda: text() != before)
    screen.xdo("key", "ctrl+z", "sleep", 0.3, "key", "ctrl+s")
    eventually(lambda: text() == before)

    Image.new("RGB", (40, 40), "red").save(photo := tmp_path / "cat.png")
    x, y = widgets(twin.app, "brush")[0].rect.centre
    screen.drop("text/uri-list", photo.as_uri(), at=(screen.area()[0] + x, screen.area()[1] + y))
    screen.xdo("sleep", 1, "key", "ctrl+s")
    eventually((folder / "art" / "cat.png").exists)

    click("levels", "rename")
    screen.xdo("type", "_two")
    screen.xdo("key", "Return", "sleep", 0.5, "key", "ctrl+s")
    eventually(lambda: "first_shift_two:" in text())
    screen.close_window()
    assert messages(folder) == []
