"""A save of each shipped game opens, draws and plays on, whatever is changed in the game."""

import random
import shutil
from pathlib import Path

import pytest

from components.busy import busy
from components.grid import Cell, Cover
from components.pieces import Piece
from engine.faults import FaultError
from engine.loading.game import Game
from engine.storage.documents import parse
from popdrop.app.resuming import resume
from popdrop.app.save_format import Save
from popdrop.app.save_names import Identity
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from popdrop.tools.bots import RandomBot, play_out, ticks_of
from systems.grid.board import board_under, spot_of, stands
from systems.grid.occupancy import filled_by
from tests.kit import answer, command, few_of, start
from tests.mutants import copy_game, mutate

GAMES = ["bubble-shooter", "hex-garden", "tropical-merge", "peg-bounce", "pile-pop", "fish-drop", "kawaii-fruits", "watermelon-drop", "double-up", "jelly-swap", "block-fit", "crate-push"]  # fmt: skip
CASES = [f"{game} {seed}" for seed in range(10) for game in GAMES]
SAVES_OF_1 = Path(__file__).parents[1] / "fixtures/release-1.0/saves"


def working_mutant(original, levels, dice):
    """One that a new player could play."""
    folder = original.parents[1] / "new" / original.name
    for _ in range(50):
        shutil.rmtree(folder, ignore_errors=True)
        print(mutate(shutil.copytree(original, folder), dice))
        try:
            game = Game(folder)
            for level in levels:
                play_out(start(game, level), RandomBot(1), 3)
        except FaultError:
            continue
        if command("sim", folder, "--seconds", 0.1, "--screenshot", folder.parent / "a.png").exit_code == 0:  # fmt: skip
            return game
    raise AssertionError("Every change breaks it.")


def saved_in_mid_move(game, level, dice):
    session = start(game, level, dice.randrange(999))
    bot = RandomBot(dice.randrange(999))
    play_out(session, bot, dice.uniform(1, 4))
    any(busy(world, "arriving", "leaving", "waiting") for world in ticks_of(session, bot, 2))
    return Save.model_validate_json(session.save().model_dump_json())


def assert_in_order(world):
    seated = [e for e in world.having(Cell) if e not in busy(world, "leaving")]
    assert all(board_under(world, e).shape.holds(spot_of(e)) for e in seated)
    spots = [
        (e.get(Cell).board, s) for e in seated if stands(e.prefab) for s in filled_by(world, e)
    ]
    assert len(spots) == len(set(spots))
    assert not any(e.get(Cover) for e in seated)


def assert_goes_on(save, game, scratch):
    slot = Saves.in_memory().open(Identity.of(game))
    slot.store(save)
    notice = resume(session := Session(game, seed=1), slot)
    assert notice == "", notice
    assert_in_order(world := session.world)
    if save.board and save.level == world.definition.level.name:
        prefabs = world.definition.prefabs
        pieces = {e.id for e in save.board.entities if e.prefab in prefabs and prefabs[e.prefab].get(Piece)}  # fmt: skip
        going = {e.id for e in save.board.entities if e.components.keys() & {"popping", "shot", "falling"}}  # fmt: skip
        assert pieces - going <= world.entities.keys()
    (file := scratch / "save.json").write_text(save.model_dump_json())
    file.with_suffix(".json.previous").unlink(missing_ok=True)
    answer("sim", game.folder, "--save", file, "--seconds", 0.1, "--screenshot", scratch / "a.png")
    waiting = busy(world, "arriving", "leaving", "waiting")
    assert_in_order(play_out(session, RandomBot(2), 6))
    assert not (world.playing and waiting & busy(world, "arriving", "leaving", "waiting"))


@pytest.mark.parametrize("case", few_of(CASES, CASES[:2] + CASES[4:5]))
def test_a_save_goes_on_after_a_change_and_after_its_reversal(case, tmp_path):
    dice, game_id = random.Random(case), case.split()[0]
    old = Game(copy_game(game_id, tmp_path / "old" / "mine"))
    files = SAVES_OF_1.glob(f"{game_id}.json")
    released = [parse(Save, file.read_bytes()) for file in files]
    level = dice.choice(old.level_numbers)
    levels = {level, *(old.level_number(save.level or "1") for save in released)}
    new = working_mutant(old.folder, levels, dice)
    for save in released:
        assert_goes_on(save, new, tmp_path)
    for before, after in ((old, new), (new, old)):
        assert_goes_on(saved_in_mid_move(before, level, dice), after, tmp_path)
