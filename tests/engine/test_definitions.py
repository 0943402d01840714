"""The merge rule, levels, placements, and files as editors save them."""

import pytest

from components.bodies import Body
from engine.definition.values import as_color
from engine.loading.game import Game
from engine.rules import Rule
from engine.variables import Variable
from tests.kit import start


def definition(folder, level=1):
    return Game(folder).level(level)


def test_maps_merge_and_lists_replace(make_game):
    prefabs = definition(
        make_game("""
        prefabs:
          a: {radius: 5, tags: [x, y], body: {bounce: 0.1, friction: 0.9}}
          b: {extends: a, tags: [z], body: {bounce: 0.7}}
        """)
    ).prefabs
    body = prefabs["b"].get(Body)
    assert (body.bounce, body.friction, prefabs["b"].basics.tags) == (0.7, 0.9, ("z",))
    assert prefabs["a"].get(Body).bounce == 0.1


def test_a_mod_inserts_changes_and_removes_by_name(make_game):
    mod = definition(
        make_game("""
        extends: watermelon-drop
        chains:
          fruit:
            tiers:
              without: [coconut]
              plum: {after: grape, radius: 19}
              melon: {radius: 90, without: body}
        rules: {without: overflow, first: {before: click, when: started, do: []}}
        """)
    )
    assert mod.chains["fruit"][:3] == ("grape", "plum", "cherry")
    assert "coconut" not in mod.prefabs
    assert (mod.prefabs["cherry"].tier, mod.prefabs["plum"].get(Body).bounce) == (3, 0.42)
    assert (mod.prefabs["melon"].radius, mod.prefabs["melon"].get(Body)) == (90, None)
    assert "overflow" not in mod.all(Rule)
    assert next(iter(mod.all(Rule))) == "first"


def test_a_file_overrides_what_it_includes(make_game):
    files = {"a.yaml": "variables: {n: {start: 1, max: 9}, m: 1}", "b.yaml": "variables: {n: 2}"}
    folder = make_game("include: [a.yaml, b.yaml]\nvariables: {m: 3}", files)
    variables = definition(folder).all(Variable)
    assert (variables["n"].start, variables["n"].max, variables["m"].start) == (2, 9, 3)


def test_a_level_overrides_the_game_and_sets_variables(make_game):
    folder = make_game("""
        variables: {moves: 20}
        prefabs: {a: {radius: 5}}
        levels:
          one:
          two: {moves: 7, prefabs: {a: {radius: 9}}}
          three: {extends: two, moves: 3}
    """)
    levels = [definition(folder, number) for number in (1, 2, 3)]
    seen = [(level.all(Variable)["moves"].start, level.prefabs["a"].radius) for level in levels]
    assert seen == [(20, 5), (7, 9), (3, 9)]


@pytest.mark.parametrize(
    ("placement", "points"),
    [
        ("at: [1, 2]", [(1, 2)]),
        ("at: [0, 0], to: [10, 20], count: 3", [(0, 0), (5, 10), (10, 20)]),
        ("at: [0, 0], to: [4, 6], count: 2, rows: 2", [(0, 0), (4, 0), (0, 6), (4, 6)]),
        ("at: [0, 0], arc: {radius: 5}, count: 4", [(5, 0), (0, 5), (-5, 0), (0, -5)]),
        ("at: [0, 0], arc: {radius: 5, to: 180}, count: 3", [(5, 0), (0, 5), (-5, 0)]),
    ],
)
def test_placements_lay_pieces_out(make_game, placement, points):
    world = start(make_game(f"prefabs: {{a: }}\nplace: [{{prefab: a, {placement}}}]")).world
    assert [tuple(map(round, entity.transform.at)) for entity in world.tagged("a")] == points


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_files_read_the_same_however_an_editor_saves_them(make_game, encoding, newline):
    text = newline.join(["format: 1", "title: Crème 果物", "variables:", "\xa0 flag:\xa0Yes"])
    read = definition(make_game("", {"game.yaml": text.encode(encoding)}))
    assert read.header.title == "Crème 果物"
    assert read.all(Variable)["flag"].start is True


@pytest.mark.parametrize("spelling", ["#f00", "#FF0000", "#ff0000ff", "red", "Red"])
def test_colours_have_several_spellings(spelling):
    assert as_color(spelling) == (1, 0, 0, 1)


def test_a_removed_entry_can_still_be_extended_by_its_siblings(make_game):
    base = "prefabs: {parent: {radius: 9}, child: {extends: parent}}"
    folder = make_game("include: base.yaml\nprefabs: {without: parent}", {"base.yaml": base})
    prefabs = Game(folder).level().prefabs
    assert (list(prefabs), prefabs["child"].radius) == (["child"], 9)
