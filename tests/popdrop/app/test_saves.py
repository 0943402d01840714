"""Saves, on real files."""

import json
import resource
import signal
from contextlib import closing, contextmanager

import pytest

from components.supply import Supply
from engine.loading.game import Game
from engine.snapshot import take_snapshot
from popdrop.app.application import Application
from popdrop.app.saves import Saves
from popdrop.app.session import Session
from tests.kit import click, names, pages, run, shipped, touch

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
        for _ in range(3):
            saves.store(GAME, saves.load(GAME, "It"))
        saves.close()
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


def test_two_windows_keep_each_others_progress():
    with opened("kawaii-fruits", 1) as first, opened("kawaii-fruits", 2) as second:
        finish(first, "won", 10)
        finish(second, "won", 20)
        for app in (first, second, first):
            app.save()
    with opened("kawaii-fruits") as later:
        assert variable(later, "level_stars").keys() == {"first_orange", "a_pear"}
        assert sorted(variable(later, "best_scores")) == [10, 20]


def test_what_still_applies_survives_a_change_to_the_game(make_game):
    before = """
        extends: kawaii-fruits
        variables: {medal: {start: 7, scope: profile}, mood: {start: 1, scope: profile}}
        levels: {a_pear: {place: [{prefab: [grape, bell], at: [150, 700], to: [350, 700], count: 2}]}}
    """
    with opened(Game(make_game(before))) as app:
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
        assert later.session.save().profile["medal"] == 7


@pytest.mark.parametrize("from_launcher", [False, True])
def test_erasing_progress_is_behind_a_question(from_launcher):
    def best_after(choice):
        with opened() as app:
            to_question = ["settings", "erase"]
            if from_launcher:
                to_question = ["launcher", *to_question, "games/game"]
            click(app, "pause", *to_question, choice)
        with opened() as later:
            return variable(later, "best_scores")

    with opened() as app:
        finish(app, "lost", 30)
    assert [best_after("cancel"), best_after("confirm")] == [[30], []]
