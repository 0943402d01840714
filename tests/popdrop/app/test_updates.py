"""A save opens after any change to its game."""

import json
import shutil
from pathlib import Path

import pytest

from popdrop.app.save_format import unpacked
from popdrop.tools.check import faults_of
from tests.kit import answer, command

BOARD = """
    extends: base/game
    lasting: true
    systems: {drag: , grid: }
    prefabs: {a: {radius: 20, piece: }, b: {extends: a}, rock: {blocker: }}
    legend: {A: a, B: b, R: rock}
    entities: {board: {at: [270, 480], grid: {shape: square, spacing: 50}, drag: }}
    map: "A . .\\n. . A"
"""
MAP = '"A . .\\n. . A"'


@pytest.fixture
def file(tmp_path):
    return tmp_path / "save.json"


@pytest.fixture
def play(make_game, file):
    """Plays one version of a game on from the save. Nothing may be set aside."""

    def play(text, seconds=0, *options):
        state = answer("sim", make_game(text), "--save", file, "--seconds", seconds, *options)
        assert list(file.parent.glob("*.damaged-*")) == []
        return state

    return play


def cells(state):
    return [(piece["prefab"], piece["cell"]) for piece in state["pieces"]]


def on_start(*actions):
    return f"\nrules: {{begin: {{when: started, do: [{', '.join(actions)}]}}}}"


def test_only_what_play_never_changed_follows_the_definition(play):
    game = (
        "variables: {a: N, b: N, c: N, d: {start: [N], scope: profile}, e: {start: N, scope: run}}"
    )
    game += on_start("add: {b: 1}", "add: {c: 1}", "add: {c: -1}")
    for _ in range(2):
        play(game.replace("N", "1"))
    assert play(game.replace("N", "5"))["variables"] == {"a": 5, "b": 2, "c": 1, "d": [5], "e": 5}


def test_a_save_of_format_1_follows_what_no_rule_can_change(make_game, file):
    shutil.copy(Path(__file__).parents[2] / "fixtures/release-1.0/saves/hex-garden.json", file)
    saved = json.loads(file.read_text())
    saved["board"]["variables"]["prices"] = [1]
    file.write_text(json.dumps(saved))
    game = make_game("extends: hex-garden\nvariables: {prices: [2], score: 99999}")
    variables = answer("sim", game, "--save", file, "--seconds", 0)["variables"]
    assert (variables["prices"], variables["score"]) == ([2], saved["board"]["variables"]["score"])


def test_a_variable_takes_its_new_scope(play):
    play("variables: {a: {start: 0, scope: profile}, b: 0}" + on_start("add: {a: 1, b: 1}"))
    game = "variables: {a: 0, b: {start: 0, scope: profile}}\nlevels: {one: , two: }"
    assert play(game)["variables"] == {"a": 1, "b": 1}
    assert play(game, 0, "--level", 2)["variables"] == {"a": 0, "b": 1}


FRUIT = """
prefabs: {OLD: {piece: }, pear: }
variables:
  wanted: {start: pear, names: prefabs, scope: profile}
  found: {type: list}
  tally: {type: map}
  word: ""
events: {later: [what]}
place: [{prefab: OLD, at: [1, 2]}]
rules:
  begin:
    when: started
    do:
      - set: {wanted: "'OLD'", found: "['OLD', 'pear']", tally: "{'OLD': 1, 'n': 2}", word: "'hi'"}
      - emit: {event: later, delay: 1, with: {what: "'OLD'"}}
  bring: {when: later, do: [spawn: {prefab: event.what, at: [0, 0]}]}
"""


def test_stale_names_are_reset_or_dropped(play):
    play(FRUIT.replace("OLD", "apple"))
    state = play(FRUIT.replace("OLD", "plum"), 2)
    assert state["variables"] == {
        "wanted": "pear",
        "found": ["pear"],
        "tally": {"n": 2},
        "word": "hi",
    }
    assert state["pieces"] == []


def test_a_renamed_prefab_is_followed_through_several_renames(play):
    play(FRUIT.replace("OLD", "apple"))
    state = play(FRUIT.replace("OLD", "plum") + "renamed: {prefabs: {apple: fig, fig: plum}}", 2)
    assert state["variables"]["wanted"] == "plum"
    assert state["variables"]["tally"] == {"plum": 1, "n": 2}
    assert cells(state) == [("plum", None)] * 2


@pytest.mark.parametrize(
    ("event", "field", "more", "score"),
    [("later", "n", "", 1), ("later", "points", "", 0), ("soon", "n", "", 0), ("soon", "n", "renamed: {events: {later: soon}}", 1)],
)  # fmt: skip
def test_a_waiting_event_comes_only_if_it_still_fits(play, event, field, more, score):
    game = """
        variables: {score: 0}
        events: {EVENT: [FIELD]}
        rules:
          a: {when: started, do: [emit: {event: EVENT, delay: 1, with: {FIELD: 1}}]}
          b: {when: EVENT, do: [add: {score: event.FIELD}]}
        """
    play(game.replace("EVENT", "later").replace("FIELD", "n"))
    state = play(game.replace("EVENT", event).replace("FIELD", field) + more, 2)
    assert state["variables"]["score"] == score


@pytest.mark.parametrize("ending", ["", ", end: won"], ids=["in mid-level", "between levels"])
def test_rules_upgrade_an_older_save_once(play, ending, tmp_path):
    play("variables: {coins: {start: 0, scope: profile}, xp: {start: 0, scope: profile}}" + on_start(f"add: {{coins: 30, xp: 2}}{ending}"))  # fmt: skip
    game = """
        version: 3
        renamed: {variables: {xp: skill}}
        variables: {gems: {start: 0, scope: profile}, skill: {start: 0, scope: profile}}
        rules: {change: {when: upgraded, if: event.old < 2, do: [add: {gems: event.saved.coins / 10}]}}
    """
    assert play(game, 1, "--record", tmp_path / "r.json")["variables"] == {"gems": 3, "skill": 2}
    assert answer("replay", tmp_path / "r.json")["variables"]["gems"] == 3
    assert play(game.replace("3", "1"))["variables"]["gems"] == 3
    assert play(game)["variables"]["gems"] == 3


def test_a_new_player_gets_no_upgrade(play):
    assert "upgraded" not in play("version: 2")["events"]


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (". . . B\\nB . . .\\n. . . .", [("a", [0, 0]), ("a", [2, 1]), ("b", [3, 0])]),
        ("A .\\n. A", [("a", [0, 0]), ("a", [1, 1])]),
        ("- B .\\n- . .", [("a", [1, 0]), ("a", [2, 1])]),
        ("A", [("a", [0, 0]), ("a", None)]),
    ],
    ids=["larger", "smaller", "holes", "too small"],
)
def test_a_changed_map_keeps_every_piece(play, rows, expected):
    play(BOARD)
    for _ in range(2):
        assert cells(play(BOARD.replace(MAP, f'"{rows}"'), 0.1)) == expected


def test_a_queued_piece_gets_the_first_cell_that_comes_free(play):
    play(BOARD)
    assert play(BOARD.replace(MAP, "A"))["events"]["displaced"] == 1
    state = play(BOARD.replace(MAP, '"A ."'), 0.1)
    assert [piece["at"] for piece in state["pieces"]] == [[245, 480], [295, 480]]


def test_an_island_that_shrinks_puts_its_items_in_the_queue(play):
    before = play("extends: tropical-merge")
    after = play('extends: tropical-merge\nlevels: {banana_cay: {map: ". .\\n. ."}}')
    kept = [piece["prefab"] for piece in after["pieces"]] + after["variables"]["waiting"]
    assert sorted(kept) == sorted(piece["prefab"] for piece in before["pieces"])
    assert after["variables"]["waiting"]


LEVELS = BOARD + "    levels: {home: , away: }\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (BOARD, LEVELS),
        (LEVELS, BOARD),
        (LEVELS, LEVELS.replace("home", "hearth")),
        (LEVELS, LEVELS.replace("home: , away", "away: , hearth") + "    renamed: {levels: {home: hearth}}"),
        (BOARD, BOARD.replace("board:", "field:")),
    ],
    ids=["levels added", "levels removed", "level renamed", "renamed and moved", "grid renamed"],
)  # fmt: skip
def test_the_board_is_kept(play, before, after):
    old = play(before.replace("A . .", "B . ."), 1)
    new = play(after, 1)
    assert (new["pieces"], new["ticks"]) == (old["pieces"], 120)


def test_a_parked_board_is_updated_when_it_is_entered(play):
    play(LEVELS)
    play(LEVELS, 0, "--level", 2)
    smaller = LEVELS.replace(MAP, '"A .\\n. A"')
    play(smaller)
    assert cells(play(smaller, 0, "--level", 1)) == [("a", [0, 0]), ("a", [1, 1])]


def test_placed_scenery_follows_the_definition(play, file):
    game = "prefabs: {wall: }\nplace: [{prefab: wall, at: [N, 0], to: [9, 0], count: 2}]"
    play(game.replace("N", "1"))
    play(game.replace("N", "4"))
    entities = json.loads(file.read_text())["board"]["entities"]
    assert sorted(e["motion"][1] for e in entities if e["prefab"] == "wall") == [4, 9]


SHARES = """
variables: {parts: 1, medals: {start: 0, scope: profile}, keys: {start: 1, scope: profile}}
widgets: {share: {type: label, text: "{SHOWN}"}}
""" + on_start("{if: medals == 0, set: {parts: 0, medals: 5, keys: 0}}")


@pytest.mark.parametrize(
    ("shown", "told", "kept"),
    [
        ("1 / parts", "with a fresh board", {"parts": 1, "medals": 5, "keys": 0}),
        ("1 / (keys + (medals == 0))", "that still fits", {"parts": 1, "medals": 5, "keys": 1}),
    ],
)
def test_a_save_that_fails_is_set_aside_and_the_rest_is_kept(make_game, play, file, shown, told, kept):  # fmt: skip
    play(SHARES.replace("SHOWN", "parts"))
    old = file.read_bytes()
    game = make_game(SHARES.replace("SHOWN", shown).replace("medals == 0, set", "false, set"))
    result = command("sim", game, "--save", file, "--seconds", 0, "--json")
    assert told in result.stderr
    assert json.loads(result.stdout)["variables"] == kept
    assert [aside.read_bytes() for aside in file.parent.glob("*.damaged-*")] == [old]


def test_a_save_that_fails_falls_back_on_its_previous_copy(make_game, play, file):
    for _ in range(2):
        play(BOARD, 1)
    saved = json.loads(file.read_text())
    saved["board"]["ticks"] = 10**400
    file.write_text(json.dumps(saved))
    result = command("sim", make_game(BOARD + "    widgets: {t: {type: label, text: '{time}'}}"), "--save", file, "--seconds", 0, "--json")  # fmt: skip
    assert "The copy before it is used" in result.stderr
    assert json.loads(result.stdout)["ticks"] == 60


def test_a_game_that_is_broken_for_everyone_leaves_the_save_alone(make_game, play, file):
    play("variables: {a: 0}")
    old = file.read_bytes()
    game = "variables: {a: 0}\nversion: 2\nrules: {r: {when: upgraded, do: [set: {a: 1 / a}]}}"
    result = command("sim", make_game(game), "--save", file)
    assert (result.exit_code, file.read_bytes()) == (1, old)
    assert "division by zero" in result.stderr


def test_the_save_of_the_last_version_is_kept(play, file):
    play("variables: {a: 0}", 1)
    old = file.read_bytes()
    for _ in range(3):
        play("variables: {a: 1}", 1)
    assert file.with_name("save.json.before-update").read_bytes() == old


def as_format_1(file):
    """Takes out all that release 1.0 did not note."""
    saved = json.loads(file.read_text())
    saved["homes"] = saved["board"]["setting"]["homes"]
    saved["parked"] = {k: unpacked(v).model_dump(mode="json") for k, v in saved["parked"].items()}
    for holder in (saved, saved["board"], *saved["parked"].values()):
        holder["now"] = holder.pop("clock")["now"]
        for key in ("origin", "setting", "version", "level_number"):
            holder.pop(key, None)
    file.write_text(json.dumps(saved | {"format": 1}))


def stored(file, prefab):
    return [e for e in json.loads(file.read_text())["board"]["entities"] if e["prefab"] == prefab]


@pytest.mark.parametrize("name", ["grid", "rows", "homes"])
def test_a_renamed_entity_may_have_any_name(play, name):
    old = play(BOARD.replace("board:", f"{name}:"))
    assert play(BOARD + f"    renamed: {{prefabs: {{{name}: board}}}}")["pieces"] == old["pieces"]


def test_a_new_entity_comes_to_a_parked_board_of_format_1(play, file):
    play(LEVELS)
    play(LEVELS, 0, "--level", 2)
    as_format_1(file)
    game = LEVELS.replace("entities: {", "entities: {sign: {at: [5, 5]}, ")
    play(game + "    widgets: {w: {type: label, text: '{sign.x}'}}", 0, "--level", 1)
    assert (len(stored(file, "sign")), len(stored(file, "board"))) == (1, 1)


def test_what_a_rule_spawned_is_not_doubled_when_it_becomes_a_named_entity(play, file):
    play("prefabs: {sign: }" + on_start("spawn: sign"))
    play("entities: {sign: }")
    assert len(stored(file, "sign")) == 1


@pytest.mark.parametrize("old", [False, True], ids=["format 2", "format 1"])
def test_a_component_that_a_prefab_has_lost_does_not_come_back(play, file, old):
    game = BOARD.replace("drag: , grid: }", "drag: , grid: , camera: }")
    play(game.replace("drag: }}", "drag: , camera: }}"), 1)
    assert "camera" in stored(file, "board")[0]["components"]
    if old:
        as_format_1(file)
    assert [piece["at"] for piece in play(game, 0.1)["pieces"]] == [[220, 455], [320, 505]]


@pytest.mark.parametrize("role", ["blocker", "cover"])
def test_what_lay_over_a_piece_gets_a_cell_when_it_becomes_one(play, role):
    play(BOARD.replace("blocker", role).replace("A . .", "AR . ."))
    state = play(BOARD.replace("blocker", "piece"), 0.1)
    assert cells(state) == [("a", [0, 0]), ("rock", [1, 0]), ("a", [2, 1])]


@pytest.mark.parametrize(("before", "after"), [("piece", "rest"), ("rest", "piece")])
def test_a_placed_thing_stays_once_when_it_gains_or_loses_piece(play, file, before, after):
    for part in (before, after):
        play(f"prefabs: {{peg: {{{part}: }}}}\nplace: [{{prefab: peg, at: [1, 2]}}]")
    assert len(stored(file, "peg")) == 1


def test_a_pop_ends_when_its_system_is_gone(play):
    game = BOARD.replace("drag: , grid: }", "drag: , grid: , pops: }")
    play(game + on_start("""pop: "tagged('a')[0]\"""").replace("\n", "    "))
    assert cells(play(BOARD)) == [("a", [2, 1])]


def test_a_merge_ends_when_its_systems_are_gone(play, file):
    game = """
        systems: {physics: {gravity: 0}, groups: {least: 2}, merge: , tweens: }
        chains: {c: {each: {piece: , body: }, tiers: {a: {radius: 20}, b: {radius: 40}}}}
        place: [{prefab: a, at: [100, 100]}, {prefab: a, at: [130, 100]}]
    """
    play(game, 0.1)
    assert {"settling", "tween"} <= stored(file, "b")[0]["components"].keys()
    play(game.replace(", merge: , tweens: ", ""))
    assert [(e["components"], e["scale"]) for e in stored(file, "b")] == [({}, 1)]


def test_pieces_stay_where_they_are_when_the_grid_is_gone(play):
    old = play(BOARD)
    new = play("prefabs: {a: {radius: 20, piece: }}")
    assert new["pieces"] == [piece | {"cell": None} for piece in old["pieces"]]


@pytest.mark.parametrize("old", [False, True], ids=["format 2", "format 1"])
@pytest.mark.parametrize(
    ("jar", "left", "right", "floor"),
    [("at: [270, 320], container: {width: 240, height: 506}", 150, 390, 826), ("at: [400, 200], container: {width: 260, height: 400}", 270, 530, 600)],
    ids=["narrower", "moved"],
)  # fmt: skip
def test_a_pile_stays_in_its_container(play, file, old, jar, left, right, floor):
    play("extends: watermelon-drop", 6, "--bot", "random")
    if old:
        as_format_1(file)
    state = play(f"extends: watermelon-drop\nentities: {{jar: {{{jar}}}}}", 2)
    assert (state["outcome"], len(state["pieces"]) > 2) == ("playing", True)
    assert all(left < x < right and y < floor for x, y in (p["at"] for p in state["pieces"]))


def test_a_board_that_loses_its_map_takes_the_size_of_its_grid(play):
    play(BOARD.replace("A . .", "A - ."))
    game = BOARD.replace(f"map: {MAP}", "").replace("spacing: 50", "spacing: 50, columns: 4")
    game += "    variables: {free: 0}\n    version: 2\n"
    game += "    rules: {r: {when: upgraded, do: [set: {free: count(free_cells())}]}}"
    assert play(game)["variables"]["free"] == 14


@pytest.mark.parametrize("change", [("board:", "field:"), ("spacing: 50", "spacing: 200")])
def test_a_scrolling_board_is_lifted_to_its_line(play, change):
    game = BOARD.replace("shape: square, spacing: 50}", "spacing: 50}, scroll: {lowest: 500}")
    game = game.replace(MAP, '"A A\\nA"')
    play(game)
    assert max(piece["at"][1] for piece in play(game.replace(*change))["pieces"]) == 500


QUESTS = """
tables: {quests: {columns: {n: number, gold: number}, rows: {first: {n: 1, gold: 5}}}}
variables: {plain: {type: map, scope: profile}, own: {type: map}, log: {type: list}}
rules:
  begin:
    when: started
    do: [set: {plain: "quests[0]", own: "quests[0]", log: quests}, put: {in: own, key: "'n'", value: 7}]
"""


@pytest.mark.parametrize(("old", "gold"), [(False, 9), (True, 5)], ids=["format 2", "format 1"])
def test_a_copy_of_a_row_follows_its_table(play, file, old, gold):
    play(QUESTS)
    if old:
        as_format_1(file)
    game = QUESTS.replace("gold: number", "gold: number, xp: number")
    row = {"name": "first", "n": 1, "gold": gold, "xp": 2}
    variables = play(game.replace("gold: 5", "gold: 9, xp: 2"))["variables"]
    assert variables == {"plain": row, "own": row | {"n": 7, "gold": 5}, "log": [row]}


def test_a_new_variable_of_the_level_has_what_a_start_would_give_it(play):
    play("variables: {starts: 0}" + on_start("add: {starts: 1}"))
    game = "variables: {starts: 0, goal: 0, gifted: {start: false, scope: profile}}"
    state = play(game + on_start("add: {starts: 5}", "set: {goal: 90, gifted: true}"))
    assert state["variables"] == {"starts": 1, "goal": 90, "gifted": False}


RECORD = """
prefabs: {OLD: , pear: }
variables: {order: {type: map, scope: profile}, worn: {start: {hat: pear}}}
widgets: {ask: {type: label, text: "{prefab(order.want).title}"}}
rules:
  begin:
    when: started
    do: [set: {order: "{'want': 'OLD', 'n': N}", worn: "{'hat': 'OLD', 'shoes': 'OLD'}" }]
"""


@pytest.mark.parametrize("old", [False, True], ids=["format 2", "format 1"])
def test_a_record_keeps_its_keys_when_a_name_in_it_is_stale(play, file, old):
    play(RECORD.replace("OLD", "apple").replace("N", "1"), 1)
    if old:
        as_format_1(file)
    state = play(RECORD.replace(""", worn: "{'hat': 'OLD', 'shoes': 'OLD'}" """, "").replace("OLD", "plum").replace("N", "2"))  # fmt: skip
    assert state["variables"] == {"order": {"want": "plum", "n": 1}, "worn": {"hat": "pear"}}
    assert state["ticks"] == 60


@pytest.mark.parametrize(
    ("start", "more"),
    [("pear", ""), ("''", "place: [{prefab: OLD, at: [1, 2]}]"), ("''", "widgets: {w: {type: label, text: '{wanted and prefab(wanted).title}'}}")],
    ids=["starts as a prefab", "was on the board", "fails"],
)  # fmt: skip
def test_a_stale_name_is_found_in_a_save_of_format_1(play, file, start, more):
    game = f"prefabs: {{OLD: , pear: }}\nvariables: {{wanted: {start}, word: ''}}\n{more}"
    game += on_start("""set: {wanted: "'OLD'", word: "'c' + 'at'"}""")
    play(game.replace("OLD", "apple"), 1)
    as_format_1(file)
    state = play(game.replace("OLD", "plum"))
    assert state["variables"] == {"wanted": start.strip("'"), "word": "cat"}
    assert state["ticks"] == 60


def test_check_warns_of_a_rename_that_leads_nowhere(make_game):
    game = """
        renamed:
          prefabs: {apple: plun, fig: pear, pear: late, plum: gone}
          levels: {first: one, second: too}
          variables: {a: b, b: a}
          events: {soon: later}
        prefabs: {plum: }
        events: {later: }
        levels: {one: , two: {prefabs: {late: }}}
    """
    faults = faults_of(str(make_game(game)))
    assert [(f.place.line, f.warning) for f in faults] == [(n, True) for n in (2, 3, 4, 4)]
    assert faults[0].message == "`apple` is renamed to `plun`, which is not among the prefabs. Did you mean `plum`?"  # fmt: skip


def test_a_board_that_needs_a_new_lasting_variable_is_kept(play):
    game = "variables: {NAME: {type: map, scope: profile}}\nwidgets: {w: {type: label, text: '{NAME.n}'}}"
    game += on_start("set: {NAME: {n: 3}}")
    play(game.replace("NAME", "order"), 1)
    state = play(game.replace("NAME", "errand"))
    assert (state["variables"], state["ticks"]) == ({"errand": {"n": 3}}, 60)


def test_a_board_that_cannot_be_drawn_locks_nobody_out(make_game, play, file, tmp_path):
    game = """
        models: {hut_0: [{shape: ball}], hut_1: [{shape: ball}]}
        variables: {built: 0}
        entities: {home: {at: [99, 99], radius: 30, figure: "'hut_' + text(built)"}}
    """
    play(game + on_start("add: {built: 1}").replace("\n", "    "))
    game = make_game(game.replace("hut_1", "villa"))
    result = command("sim", game, "--save", file, "--seconds", 0.1, "--screenshot", tmp_path / "a.png")  # fmt: skip
    assert (result.exit_code, "fresh board" in result.stderr) == (0, True)


def test_an_open_dialog_that_is_gone_is_closed(play, file):
    game = "widgets: {shop: {type: dialog}, TOP: {type: dialog}}"
    game += on_start("open: shop", "open: TOP")
    play(game.replace("TOP", "offer"))
    play(game.replace("TOP", "deal"))
    assert stored(file, "")[0]["components"]["dialogs"] == {"open": ["shop"]}


def test_a_lesson_can_be_dropped_while_its_card_shows(play):
    game = "extends: base/lessons\nentities: {rock: {at: [9, 9], radius: 9, sphere: }}\n"
    shown = play(game + "tables: {lessons: {rows: {rock: {text: Hard.}}}}", 1)
    assert shown["variables"]["lesson"] == ["rock"]
    assert play(game)["ticks"] == 60
