"""The wording and the places of faults in definitions."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from engine.storage.folders import bundled
from popdrop.tools.check import faults_of
from tests.kit import messages

RULE = "variables: {score: 0}\nrules:\n  r:\n    when: started\n    do:\n      - %s"

CASES = [
    ("prefabs: {a: {radius: 3, body: {bonce: 1}}}", "`body` has no field `bonce`. Did you mean `bounce`?"),
    ("prefabs: {a: {radius: 3, bdy: {}}}", "no field or component `bdy`. Did you mean `body`?"),
    ("prefabs: {a: {radius: big}}", "`radius` needs a number, not `big`."),
    ("prefabs: {a: {radius: -1}}", "`radius` must be at least 0, not -1."),
    ("prefabs: {a: {radius: nan}}", "`radius` needs a number"),
    ("prefabs:\n  a:\n    radius: 1,5", "Write decimals with a point"),
    ("prefabs: {a: {radius: 3, body: {bounce: 0,5}}}", "Write decimals with a point"),
    ("prefabs: {a: {body: }}", "`a` needs a `radius` for its `body`."),
    ("prefabs: {a: {container: {width: 3}}}", "`container` needs `height`."),
    ("prefabs: {a: {radius: 3, body: {motion: fre}}}", "cannot be `fre`. Did you mean `free`?"),
    ("prefabs: {a: {timer: {seconds: 1, ticks: 4}}}", "`timer` has no field `ticks`."),
    ("prefabs: {a: {extends: b}, b: {extends: a}}", "in a circle: a -> b -> a."),
    ("prefabs: {ball: , a: {extends: bal}}", "no `bal` to extend. Did you mean `ball`?"),
    ("prefabs: {a: {without: body}}", "There is no `body` to remove."),
    ("prefabs: {a: }\nentities: {a: }", "There is already a prefab `a`"),
    ("prefabs:\n  a:\n    radius: 1\n    sphere:\n      color: #ff8800", "An unquoted `#` starts a comment"),
    ("prefabs: {a: {radius: 1, sphere: {color: #ff8800}}}", "An unquoted `#` starts a comment"),
    ("prefabs: {a: {radius: 1, sphere: {color: ornge}}}", "Did you mean `orange`?"),
    ("prefabs: {a: {radius: 1, sphere: {art: none.svg}}}", "There is no file `none.svg`."),
    ("prefabs: {a: {radius: 1, sphere: {art: ../x.svg}}}", "outside the game's folder"),
    ("prefabs: {a: {radius: 1, sphere: {art: /x.svg}}}", "outside the game's folder"),
    ("prefabs: {a: {radius: 1, sphere: {material: toon}}}", "There is no `toon` in `materials`."),
    ("prefabs: [a]", "`prefabs` needs a map"),
    ("prefabs:\n\ta: {}", "A tab cannot indent YAML."),
    ("prefabs: {}\nprefabs: {}", "`prefabs` is already given on line 1."),
    ("prefabs: {a: &x {}, b: *y}", "There is no anchor `&y`"),
    ("```yaml", "marks an example in a document"),
    ("levels: {without: one}", "There is no `one` to remove."),
    ("prefab: {}", "no section `prefab`. Did you mean `prefabs`?"),
    ("systems: {phisics: }", "no system `phisics`. Did you mean `physics`?"),
    ("systems: {merge: , tweens: }", "`merge` needs the system `groups`."),
    ("extends: base/dorp", "Did you mean `base/drop`?"),
    ("include: game.yaml", "leads back to this file"),
    ("include: ../other.yaml", "outside the game's folder"),
    ("variables: {event: 1}", "`event` is a built-in name."),
    ("variables: {a: {type: number, start: many}}", "needs a number"),
    ("tables: {t: {columns: {cost: number}, rows: {a: {cots: 1}}}}", "Did you mean `cost`?"),
    ("levels: {one: {movs: 3}}\nvariables: {moves: 0}", "Did you mean `moves`?"),
    ("rules: {r: {when: merge, do: []}}", "no `merge` in `events`. Did you mean `merged`?"),
    ("rules: {r: {when: merged, if: event.teir, do: []}}", "has no `teir`. Did you mean `tier`?"),
    ("rules: {r: {when: dropped, if: event.piece.body.bonce, do: []}}", "Did you mean `bounce`?"),
    ("rules: {r: {when: started, do: [], after: x}}", "There is no `x` to put `r` after."),
    ("rules: {r: {when: started, do: {end: won}}}", "`do` needs a list, not a map."),
    (RULE % "ad: {score: 1}", "no verb `ad`. Did you mean `add`?"),
    (RULE % "add: {scor: 1}", "no `scor` in `variables`. Did you mean `score`?"),
    (RULE % "add: {score: scor + 1}", "no name `scor` here. Did you mean `score`?"),
    (RULE % "set: {score: min(1, 2)}", "a value with a comma needs quotes"),
    (RULE % "set: {score: clamp(1)}", "`clamp` is called as `clamp(number, low, high)`."),
    (RULE % "{if: score = 1, end: won}", "Compare with `==`."),
    (RULE % "spawn: grape", "There is no `grape` in `prefabs`."),
    (RULE % "emit: merged", "`merged` is raised by a system."),
    (RULE % "change: {target: none, set: {body.bonce: 1}}", "Did you mean `bounce`?"),
    ("widgets: {w: {type: lable}}", "Did you mean `label`?"),
    ("widgets: {w: {text: hi}}", "`w` needs a `type`"),
    ("widgets:\n  w:\n    type: label\n    text: {time}", "Text that starts with `{` needs quotes"),
    ("widgets:\n  w:\n    type: label\n    text: {time} s", "Text that starts with `{` needs quotes"),
    ("widgets: {w: {type: panel, visible: chance(0.5)}}", "only rules and deals may"),
    ("instruments: {i: {voices: {}}}\nsounds: {s: {parts: {instrument: i, notes: C4 | H2}}}", "In bar 2: `H2` is not a note."),
]  # fmt: skip


@pytest.mark.parametrize(("text", "expected"), CASES)
def test_a_fault_is_named_in_plain_words(make_game, text, expected):
    found = faults_of(str(make_game(text)))
    assert any(expected in fault.message and fault.place for fault in found), found


def test_a_fault_shows_its_place_and_underlines_the_word(make_game, monkeypatch):
    folder = make_game("include: pieces.yaml", {"pieces.yaml": "prefabs:\n  a:\n    radus: 4\n"})
    monkeypatch.chdir(folder.parent)
    [fault] = faults_of("mine")
    assert str(fault).splitlines() == [
        "mine/pieces.yaml:3:5: `a` has no field or component `radus`. Did you mean `radius`?",
        "    3 |     radus: 4",
        "      |     ^^^^^",
    ]


def test_all_faults_come_in_one_run_in_reading_order(make_game):
    folder = make_game("""
        rules: {r: {when: nothing, do: [sound: boom]}}
        prefabs: {a: {radius: x, body: {bonce: 1, friction: y}}}
        systems: {physics: {gravty: 1}}
    """)
    assert [fault.place.line for fault in faults_of(str(folder))] == [1, 1, 2, 2, 2, 3]


def test_a_list_whose_only_item_is_faulty_is_not_called_too_short(make_game):
    [message] = messages(make_game("place: [{prefab: nothing, at: [1, 1]}]"))
    assert message.startswith("There is no `nothing`")


def test_an_inherited_fault_is_reported_once_where_it_was_written(make_game):
    folder = make_game("extends: kawaii-fruits\nprefabs: {ball: {body: {mas: 1}}}")
    [fault] = faults_of(str(folder))
    assert (fault.place.file.parent, fault.place.line) == (folder, 2)


def test_a_newer_format_is_refused_without_other_noise(make_game):
    folder = make_game("", {"game.yaml": "format: 3\ntitle: T\nwonders: {}"})
    assert messages(folder) == ["This game is in format 3; this Popdrop reads up to 2. Update it."]


@pytest.mark.parametrize(
    ("art", "expected"),
    [
        ("<svg", "This picture cannot be read"),
        ('<svg xmlns="http://www.w3.org/2000/svg"><image href="b.png"/></svg>', "other files"),
    ],
)
def test_broken_art_is_a_fault_of_its_file(make_game, art, expected):
    folder = make_game("prefabs: {a: {radius: 1, sphere: {art: a.svg}}}", {"art/a.svg": art})
    [fault] = faults_of(str(folder))
    assert fault.place.file.name == "a.svg"
    assert expected in fault.message


SOURCES = {
    name: (bundled("games") / "watermelon-drop" / name).read_text().splitlines()
    for name in ("game.yaml", "look.yaml", "pieces.yaml")
}
JUNK = ["", "[]", "{}", "[[1]]", "{a: {b: c}}", "-1", "1e999", "x", "[a, b]", "{without: x}"]


@pytest.mark.long
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(sorted(SOURCES)), st.integers(0, 999), st.sampled_from(JUNK))
def test_a_mangled_value_never_gives_a_traceback(make_game, name, number, junk):
    lines = [line for line in SOURCES[name] if not line.startswith(("extends", "include"))]
    index = number % len(lines)
    key, _, _ = lines[index].rpartition(":" if number % 2 else ": ")
    lines[index] = f"{key.partition('{')[0].rstrip(': ')}: {junk}"
    folder = make_game("extends: watermelon-drop\ninclude: a.yaml", {"a.yaml": "\n".join(lines)})
    assert all(fault.place for fault in faults_of(str(folder)))
