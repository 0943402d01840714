"""Bots play every game while each tick is checked. With `-m long`: 1,500 games, in all modes."""

import numpy as np
import pytest

from components.bodies import Body, Contacts, Container
from components.grid import Cell
from components.pieces import Piece
from engine.storage.folders import bundled
from engine.transform import X, Y
from popdrop.app.replay import Replay
from popdrop.tools.bots import RandomBot, SmartBot, ticks_of
from systems.grid.anchoring import DropLoose
from systems.grid.board import board_of, board_under
from systems.grid.hanging import loose
from systems.grid.occupancy import filled_by
from tests.kit import few_of, shipped, start

GAMES = sorted(folder.name for folder in bundled("games").iterdir())
GAMES_EACH, LONGEST = 125, 120


def check_walls(world):
    """Below a rim nothing is in a wall or under the floor. With no jar, the canvas is the wall."""
    rows = world.rows_of(Piece)
    for jar, box in world.query(Container):
        x, rim = jar.transform.at
        low = rows[rows[:, Y] > rim + 30] if not box.guard else rows
        assert np.abs(low[:, X] - x).max(initial=0) < box.width / 2
        assert rows[:, Y].max(initial=0) < rim + box.height
    if not (world.tagged("container") or world.tagged("grid")):
        assert np.abs(rows[:, X] - 270).max(initial=0) < 270


def check_cells(world):
    board = board_of(world)
    pieces = (
        piece for piece in world.having(Cell) if piece.read("piece") and not piece.read("popping")
    )
    seated = [(board_under(world, p).key, spot) for p in pieces for spot in filled_by(world, p)]
    assert len(seated) == len(set(seated))
    assert all(board_of(world, key).cells.holds(spot) for key, spot in seated)
    if world.system(DropLoose) and world.playing and not world.tagged("popping"):
        assert loose(board.cells, board.pieces) == []


@pytest.mark.parametrize("seed", few_of(range(GAMES_EACH + 1), [0]))
@pytest.mark.parametrize(
    "game", few_of(GAMES, ["watermelon-drop", "bubble-shooter", "tropical-merge", "block-fit"])
)
def test_nothing_goes_wrong_on_any_tick(game, seed):
    levels, modes = shipped(game).level_numbers, ["", *shipped(game).mode_names]
    in_mode = shipped(game).in_mode(modes[seed % len(modes)])
    session = start(in_mode, levels[seed * 7 % len(levels)], seed, record=True)
    quick_witted = session.world.definition.header.lasting and seed % 2 == 0
    score, edition, suspects = 0, None, set()
    for world in ticks_of(
        session, (SmartBot if quick_witted else RandomBot)(seed), LONGEST if seed else 20
    ):
        assert np.isfinite(world.transforms.now).all()
        assert world.variables.values["score"] >= score
        score = world.variables.values["score"]
        if world.playing:
            check_walls(world)
        if world.tagged("grid") and world.edition != edition:  # Else no cell has changed.
            check_cells(world)
        edition = world.edition
        if world.ticks % 30 == 0:  # A free body that stands still must rest on something.
            touching = {id for pair in world.shared(Contacts).pairs for id in pair}
            free = (
                e for e, body in world.query(Body) if body.motion == "free" and e.id not in touching
            )
            hanging = {(entity.id, entity.transform.at) for entity in free}
            assert not hanging & suspects
            suspects = hanging
    if seed % 25 == 0:
        replay = Replay(session.game, session.recording())
        replay.finish()
        assert replay.discrepancy() is None
