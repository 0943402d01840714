"""Saves, on real files."""

import json
import resource
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from subprocess import PIPE

import pytest

from components.drag import Hand, Held
from components.supply import Supply
from engine.inputs import Pointer
from engine.loading.game import Game
from engine.snapshot import take_snapshot
from engine.units import Point
from popdrop.app.application import Application
from popdrop.app.parts import load_game
from popdrop.app.save_names import Identity
from popdrop.app.saves import Saves
from popdrop.app.session import Session, state_of
from systems.grid.board import shut_in
from systems.lens import lens_of
from systems.ui.app_facts import AppFacts
from tests.kit import (
    click,
    command,
    names,
    pages,
    run,
    shipped,
    touch,
    with_plugins,
    write_game,
)

GAME = "watermelon-drop"


@contextmanager
def opened(game=GAME, level=0):
    """An application with saves. Leaving it is like a kill: nothing more is saved."""
    with closing(Saves()) as saves:
        app = Application(Session, saves)
        app.play(shipped(game) if isinstance(game, str) else game, level)
        yield app


def drop(app, count):
    for index in range(count):
        touch(app, 110 + 80 * (index % 5), 500)
        run(app, 1)


def finish(app, outcome, score):
    app.session.world.variables.set("score", score)
    app.session.world.end(outcome)
    app.tick()


def notices(app):
    app.tick()
    return " ".join(app.menus.world.variables.values["notices"])


def variable(app, name):
    return app.session.world.variables.values[name]


@pytest.fixture
def file(home):
    """A save whose previous copy has the score 1, and which itself has 2."""
    for score in (1, 2):
        with opened() as app:
            app.session.world.variables.set("score", score)
            app.save()
    return home / "saves" / f"{GAME}.json"


def test_a_game_continues_exactly_where_it_was_left(home):
    with opened() as app:
        drop(app, 6)
        app.save()
    with opened() as later:
        assert take_snapshot(later.session.world) == take_snapshot(app.session.world)
    stored = json.loads((home / "saves" / f"{GAME}.json").read_text())
    assert stored["format"] == 2
    assert set(names(app.session.world)) < {e["prefab"] for e in stored["board"]["entities"]}


def test_a_game_saves_by_itself():
    with opened() as app:
        drop(app, 3)
    with opened() as later:
        assert variable(later, "drops") == 3


def test_a_finished_level_is_saved_at_once_and_the_next_one_follows():
    with opened("kawaii-fruits") as app:
        finish(app, "won", 50)
    with opened("kawaii-fruits") as later:
        assert later.session.world.definition.level.number == 2
        assert variable(later, "level_stars") == {"first_orange": 3}


def test_settings_are_kept():
    with opened() as app:
        click(app, "pause", "settings", "music/less")
    with opened("fish-drop") as later:
        assert later.settings["music_volume"] == 90


@pytest.mark.parametrize("junk", [b"", b'{"format": 1, "prof', b"\xff\x00", b"[]", b'{"format": 1, "board": 3}'])  # fmt: skip
def test_a_damaged_save_falls_back_is_set_aside_and_the_player_is_told(file, junk):
    file.write_bytes(junk)
    with opened() as app:
        assert variable(app, "score") == 1
        assert "Watermelon Drop is damaged" in notices(app)
        assert pages(app) == ["notice"]
        app.save()
    assert [aside.read_bytes() for aside in file.parent.glob("*.damaged-*")] == [junk]
    assert json.loads(file.read_text())["board"]["variables"]["score"] == 1


def test_a_crash_between_the_two_renames_loses_only_the_last_save(file):
    file.unlink()
    with opened() as app:
        assert (variable(app, "score"), notices(app)) == (1, "")


def test_a_save_from_a_newer_format_is_left_untouched(file):
    file.write_text('{"format": 3, "board": "of the future"}')
    before = {path: path.read_bytes() for path in file.parent.glob(f"{GAME}*")}
    with opened() as app:
        assert "newer Popdrop" in notices(app)
        click(app, "confirm")
        drop(app, 2)
    assert {path: path.read_bytes() for path in file.parent.glob(f"{GAME}*")} == before


@contextmanager
def full_disk():
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def test_a_full_disk_gives_one_notice_and_keeps_the_old_file(file):
    before = sorted(file.parent.iterdir()), file.read_bytes()
    with closing(Saves()) as saves, full_disk():
        slot = saves.open(Identity(GAME, "It", "", GAME))
        for _ in range(3):
            slot.store(slot.save).result()
    assert list(saves.notices) == [
        "The save of It cannot be written: File too large. The last one is kept."
    ]
    assert (sorted(file.parent.iterdir()), file.read_bytes()) == before


def test_a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on(home):
    (home / "saves").write_text("in the way")
    with opened() as app:
        app.save()
        app.play(shipped("fish-drop"))
        assert "cannot be written" in notices(app)


def test_a_second_window_says_so_and_writes_nothing():
    with opened("tropical-merge") as first, opened("tropical-merge") as second:
        assert (pages(first), pages(second)) == ([], ["taken_question"])
        click(second, "confirm")
        first.session.world.variables.set("gold", 7)
        first.save()
        click(first, "pause", "launcher")
        run(second, 1.1)
        assert second.menus.world.shared(AppFacts).unsaved
        click(second, "pause", "settings", "erase", "confirm")
        assert "Another window" in notices(second)
    with opened("tropical-merge") as later:
        assert (variable(later, "gold"), pages(later)) == (7, [])


def test_a_second_window_can_go_back_and_have_the_game_once_the_first_has_left():
    with opened() as first, opened() as second:
        run(second, 0.6)
        second.command("back")
        run(second, 0.1)
        assert pages(second) == ["launcher"]
        drop(first, 2)
        click(first, "pause", "launcher")
        click(second, "card")
        assert (variable(second, "drops"), pages(second)) == (2, [])


OWNER = f"""
from popdrop.app.saves import Identity, Saves
print((saves := Saves()).open(Identity(*["{GAME}"] * 4)).owned, flush=True)
input()
"""


def test_a_killed_owner_locks_nobody_out(home):
    with subprocess.Popen([sys.executable, "-c", OWNER], stdin=PIPE, stdout=PIPE) as owner:
        assert owner.stdout.readline().strip() == b"True"
        with opened() as app:
            assert pages(app) == ["taken_question"]
        refusal = command("sim", GAME, "--save", home / "saves" / f"{GAME}.json")
        assert "open in a window" in refusal.stderr
        owner.kill()
    with opened() as app:
        assert pages(app) == []


def test_two_windows_keep_each_others_settings():
    with opened() as first, opened("fish-drop") as second:
        click(first, "pause", "settings", "music/less")
        click(second, "pause", "settings", "effects/less")
    with opened() as later:
        assert (later.settings["music_volume"], later.settings["effects_volume"]) == (90, 90)


@pytest.mark.parametrize(
    "way", [["pause", "restart", "confirm"], ["pause", "levels", "way/next"], []]
)
def test_a_board_that_is_given_up_keeps_its_score(way):
    with opened("kawaii-fruits", 2) as app:
        app.session.world.variables.set("score", 900)
        for name in way:
            click(app, name, row=-1)  # Level 1 is the lowest on the map.
            app.tick()  # The journey opens in the board's next tick.
        if not way:
            app.play(app.session.game, afresh=True)
        assert (variable(app, "score"), variable(app, "best_scores")) == (0, [900])


@pytest.mark.parametrize("game", ["tropical-merge", "hex-garden"])
def test_what_was_lifted_on_quitting_is_back_in_its_place(game):
    with opened(game) as app:
        run(app, 1)
        world, before = app.session.world, state_of(app.session.world)["pieces"]
        grip = next(
            iter(
                world.having(Hand) or [p for p in world.tagged("banana") if p not in shut_in(world)]
            )
        ).transform.at
        app.point(Pointer("press", lens_of(world).to_canvas(grip)))
        app.point(Pointer("drag", Point(100, 300)))
        app.tick()
        assert world.having(Held)
        app.save()
    with opened(game) as later:
        assert later.session.world.having(Held) == []
        assert state_of(later.session.world)["pieces"] == before


def test_what_still_applies_survives_a_change_to_the_game(make_game):
    before = """
        extends: kawaii-fruits
        variables: {medal: {start: 7, scope: profile}, mood: {start: 1, scope: profile}}
        levels: {a_pear: {place: [{prefab: [grape, bell], at: [150, 700], to: [350, 700], count: 2}]}}
    """
    with opened(Game(make_game(before))) as app:
        app.session.world.variables.set("medal", 8)
        finish(app, "won", 40)
        run(app, 1.5)
        click(app, "next_level")
        app.session.world.named("dropper").get(Supply).current = "bell"
        app.save()
    after = """
        extends: kawaii-fruits
        variables: {mood: {start: calm, scope: profile}}
        chains: {without: ornaments}
        entities: {jar: {at: [270, 360]}, lamp: }
        levels: {prelude: {before: first_orange, targets: {lime: 1}}}
    """
    with opened(Game(make_game(after))) as later:
        run(later, 1.1)
        world = later.session.world
        assert (world.definition.level.name, names(world)) == ("a_pear", ["grape"])
        assert (variable(later, "best_scores"), variable(later, "mood")) == ([40], "calm")
        assert world.named("jar").transform.y == 360
        assert world.named("lamp")
        assert world.named("dropper").get(Supply).current in world.definition.chains["fruit"]
        assert later.session.save().profile["medal"] == 8


@pytest.mark.parametrize("way", [[], ["launcher"]], ids=["in play", "in the launcher"])
def test_erasing_is_behind_a_question_and_can_be_undone_then_or_later(way, home):
    def best_after(button, *answers):
        with opened() as app:
            click(app, "pause", *way, "settings")
            click(app, *(["erase", {"erase": "game"}.get(button, button)] if way else [button]))
            click(app, *answers)
        with opened() as later:
            later.save()
            return variable(later, "best_scores")

    with opened() as app:
        finish(app, "lost", 30)
    assert best_after("erase", "cancel") == [30]
    assert best_after("erase", "confirm", "undo") == [30]
    assert best_after("erase", "confirm", "confirm") == []
    assert best_after("erase", "confirm", "confirm") == []
    assert best_after("unerase", "confirm") == []
    assert best_after("unerase", "confirm") == [30]
    assert len(list(home.glob("saves/*.replaced-*"))) >= 2


def gold_in(game, becomes=None):
    with opened(load_game(str(game))) as app:
        gold = variable(app, "gold")
        app.session.world.variables.set("gold", becomes or gold)
        app.save()
    return gold


PURSE = "variables: {gold: {start: 0, scope: profile}}"


def test_two_folders_of_one_name_keep_apart_and_a_moved_one_keeps_its_save(tmp_path):
    first, second = (write_game(tmp_path / parent / "mine", PURSE) for parent in "ab")
    assert [gold_in(first, 1), gold_in(second, 2), gold_in(first), gold_in(second)] == [0, 0, 1, 2]
    assert gold_in(second.parent.rename(tmp_path / "c") / "mine") == 2


def test_a_zip_and_its_installed_copy_share_a_save(tmp_path):
    packed = tmp_path / "gift.zip"
    command("pack", write_game(tmp_path / "mine", PURSE), "-o", packed)
    assert gold_in(packed, 1) == 0
    command("install", packed)
    assert [gold_in("mine", 2), gold_in(packed, 3), gold_in("mine")] == [1, 2, 3]


def test_a_game_that_is_installed_in_the_place_of_a_namesake_keeps_its_own_save(tmp_path):
    for gold, title in enumerate(("Mine", "Yours"), 1):
        manifest = write_game(tmp_path / title / "mine", PURSE) / "game.yaml"
        manifest.write_text(manifest.read_text().replace("Mine", title))
        command("pack", manifest.parent, "-o", packed := tmp_path / f"{title}.zip")
        gold_in(packed, gold)
        command("uninstall", "mine")
        command("install", packed)
        assert gold_in("mine") == gold
    assert gold_in(tmp_path / "Mine.zip") == 1


def test_two_new_games_of_one_name_keep_apart_as_zips(tmp_path):
    golds = []
    for author in "ab":
        command("new", folder := tmp_path / author / "mine", "--from", "base/game")
        with (folder / "game.yaml").open("a") as manifest:
            manifest.write(f"\n{PURSE}")
        command("pack", folder, "-o", tmp_path / "mine.zip")
        golds.append(gold_in(tmp_path / "mine.zip", 5))
    assert golds == [0, 0]


def test_a_save_that_release_1_named_goes_on(tmp_path, home):
    (home / "saves").mkdir()
    (home / "saves" / "mine.json").write_text('{"format": 1, "profile": {"gold": 4}}')
    assert gold_in(write_game(tmp_path / "mine", PURSE)) == 4


@pytest.mark.parametrize("name", ["fish-drop", "Fish-Drop", "_settings", "_owners"])
def test_a_borrowed_id_gets_a_save_of_its_own(name, tmp_path):
    with opened(Game(write_game(tmp_path / name, ""))) as app:
        assert app.saves.slot.name.lower() != name.lower()


@pytest.mark.long
def test_the_launcher_notices_a_plugin_that_has_been_installed(tmp_path, home):
    write_game(home / "games" / "odd", "prefabs: {a: {glow: }}")
    cards = "from popdrop.app.catalogue import *; from popdrop.app.parts import *; load_parts()"
    cards += "; print([card['id'] for card in all_cards(Saves()) if card['fault']])"
    glow = "from engine.prefab import Component\nclass Glow(Component, name='glow'): pass"
    seen = [
        subprocess.check_output([sys.executable, "-c", cards], env=env, text=True)
        for env in (None, with_plugins(tmp_path / "site", glow=glow))
    ]
    assert seen == ["['odd']\n", "[]\n"]
