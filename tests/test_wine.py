"""Popdrop starts as Windows software."""

import json

import pytest

from engine.storage.folders import game_folders
from tests.desktop import GAME
from tests.wine import WineDesktop

pytestmark = pytest.mark.long


def test_the_command_line_and_the_window_work_at_150_percent(desktop):
    screen = desktop("1280x1700", 144, WineDesktop)
    listed = screen.wine.process("list", "--json")
    assert listed.returncode == 0, listed.stderr
    assert [game["id"] for game in json.loads(listed.stdout)] == list(game_folders())
    screen.launch("play", GAME)
    assert screen.size()[0] >= 540 * 1.5
    screen.mouse(300, 500, "click", 1)
    screen.await_drops(1)
    screen.quit()
