"""The board games in a real window, under a window manager."""

import pytest

from tests.desktop import ManagedDesktop
from tests.kit import few_of

DRAGS = {
    "double-up": [((270, 500), (270, 700)), ((270, 500), (100, 500)), ((270, 500), (270, 300))],
    "block-fit": [((270, 782), (270, 500))],
    "crate-push": [((200, 500), (260, 500))],
    "jelly-swap": [
        ((x, y), (x + 64, y)) for y in (392, 456, 520, 584) for x in (142, 206, 270, 334)
    ],
}


@pytest.mark.parametrize("game", few_of(DRAGS, []))
def test_the_mouse_makes_a_move(desktop, game):
    screen = desktop(kind=ManagedDesktop)
    screen.launch("play", game, "--seed", 1)
    for start, end in DRAGS[game]:
        screen.mouse(*start, "mousedown", 1)
        screen.mouse(*end, "mouseup", 1)
    screen.await_event(game, "turn_ended")
    screen.quit()


def test_a_burst_of_keys_all_count_and_undo_takes_one_back(desktop):
    screen = desktop(kind=ManagedDesktop)
    screen.launch("play", "crate-push")
    screen.xdo("key", "--delay", 1, *["Right", "Left"] * 5)
    screen.await_event("crate-push", "turn_ended", 10)
    screen.xdo("key", "x")
    screen.await_event("crate-push", "undone")
    assert screen.board("crate-push")["variables"]["steps"] == 9
    screen.quit()
