"""Real X touch events, on the real window, in each of the three kinds of game."""

from itertools import pairwise

import pytest

from systems.grid.board import board_of
from tests.desktop import TouchDesktop, eventually, releases
from tests.kit import answer, few_of, start


def moves_of(game):
    """An event that a move raises, and strokes that each make one."""
    if game != "tropical-merge":
        strokes = [((200, 500), (x, 400)) for x in (120, 420, 200, 340)]
        return {"watermelon-drop": "dropped", "bubble-shooter": "fired"}[game], strokes
    centre = board_of(start(game).world).cells.centre
    path = [(2, 4), (3, 4), (3, 3), (2, 3), (1, 4)]
    return "landed", list(pairwise(map(centre, path)))


@pytest.mark.parametrize("dpi", few_of([96, 192], [192]))
@pytest.mark.parametrize("game", few_of(["watermelon-drop", "bubble-shooter", "tropical-merge"], ["tropical-merge"]))  # fmt: skip
def test_a_finger_plays(game, dpi, desktop, tmp_path):
    screen, recording = (
        desktop("1280x1504" if dpi > 96 else "1280x1200", dpi, TouchDesktop),
        tmp_path / "run.json",
    )
    event, (plain, held, disturbed, resized) = moves_of(game)
    screen.launch("play", game, "--seed", 1, "--record", recording)
    assert screen.size()[1] == (1304 if dpi > 96 else 960)

    def settle(count):
        screen.await_event(game, event, count)
        ticks = screen.board(game)["ticks"]
        eventually(lambda: screen.board(game)["ticks"] > ticks)

    screen.stroke(*plain)
    settle(1)
    screen.stroke(*held, hold=1.2)
    settle(2)

    screen.touch(screen.BEGIN, *disturbed[0])
    for kind in (screen.BEGIN, screen.MOVE, screen.END):  # A second finger, on the pause button.
        screen.touch(kind, 50, 50, finger=2)
    for kind in (screen.MOVE, screen.END):
        screen.touch(kind, *disturbed[1])
    settle(3)

    screen.xdo("windowsize", screen.window, 900, 1300 if dpi > 96 else 700)
    eventually(lambda: screen.pixels()[5, 890].any())
    screen.stroke(*resized)
    settle(4)

    outside = (1000 if dpi == 96 else 700, 400)
    screen.stroke(resized[1], outside)
    screen.await_event(game, *(("refused", 1) if game == "tropical-merge" else (event, 5)))
    screen.quit()
    ends = [plain[1], held[1], disturbed[1], resized[1], outside]
    assert releases(recording) == pytest.approx([number for end in ends for number in end], abs=3)
    assert "pressed" not in answer("replay", recording)["events"]
