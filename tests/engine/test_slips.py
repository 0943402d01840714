"""A slip in a rule or a field ends in a message with its line, in the modder's words."""

import json
import random
import re

import pytest

from engine.definition.spec import settable_keys
from engine.expression.functions import FUNCTIONS
from engine.faults import FaultError
from engine.inputs import Pointer
from engine.prefab import Component
from engine.rules import Verb
from engine.units import Point
from popdrop.app.session import state_of
from tests.kit import few_of, start

GAME = """
    rules: {slip: {when: started, do: [%s]}}
    entities:
      thing: {extends: ball, at: [270, 200], %s}
      jar: {at: [270, 300], container: {width: 300, height: 300}, zone: {from: [0, 0], to: [9, 9]}}
      board: {at: [270, 500], grid: {spacing: 30}, scroll: {lowest: 700}, lull: {of: ball}}
      gun: {at: [270, 900], cannon: , supply: {pool: [gem]}}
    prefabs:
      ball: {radius: 9, piece: , body: , rest: , timer: 1, tween: {angle: 9}, data: {a: 1}}
      gem: {radius: 9, piece: }
    systems: {supply: , cannon: , shots: , grid: , tweens: , physics: , pops: , zones: , rests: ,
              timers: , anchoring: , lulls: }
    variables: {n: 1, word: a, flag: true, bag: [1], book: {start: {a: x}}, %s}
    tables: {wares: {columns: {cost: number}, rows: {hat: }}}
    legend: {G: gem}
    map: "G G ."
"""
LITERALS = [
    *("0", "-1", "2.5", "1e-300", "1e300", "1e999", "9" * 400, "true", "''", "'nan'", "'ball'"),
    *("[]", "[0, 0]", "[-9, 5]", "[1, 'a']", "[[]]", "[[0, 0]]", "[[0, 0], [1, 1], [2, 2]]"),
    *("{}", "{'a': 1}", "{'a': 'b'}"),
]
VALUES = [*LITERALS, "none", "thing", "thing.at", "thing.timer", "wares", "tagged('gem')"]
FORMS = [
    *(f"({{}}) {op} ({{}})" for op in ("+", "-", "*", "/", "//", "%", "**", "==", "<", "in")),
    *("-({})", "({}).x", "({})[{}]", "({})[{}::{}]", "[x for x in {}]"),
]
PARTS = ["body", "rest", "timer", "tween", "container", "zone", "grid", "scroll", "lull", "cannon"]
VERBS = {
    "spawn": {"prefab": "gem"},
    "become": {"target": "thing", "prefab": "gem"},
    "push": {"target": "thing", "by": "[1, 1]"},
    "tween": {"target": "thing"},
    "pop": {"target": "thing"},
    "remove": {},
    "load": {"target": "gun", "prefab": "gem"},
    "redeal": {"target": "gun", "prefabs": "['gem']"},
    "put": {"in": "book", "key": "1", "value": "1"},
    "rumble": {},
}
PYTHON = re.compile(
    r"operand|not supported|object|iterable|argument|unhashable|convert|concatenate|sequence|"
    r"should|must be [a-z]+,|indices|index out|None\b|Point\(|<\w+ \d+>|'(int|str|float|list|dict)'"
)


def game(action="", part="", variable=""):
    return GAME % (action, part, variable)


def with_operator(dice):
    source = dice.choice(FORMS).format(*dice.choices(VALUES, k=3))
    return game(json.dumps({"if": source, "add": {"n": 1}}))


def with_function(dice):
    name = dice.choice(sorted(FUNCTIONS))
    arguments = dice.choices(VALUES, k=len(FUNCTIONS[name].signature.parameters))
    return game(json.dumps({"if": f"{name}({', '.join(arguments)})", "add": {"n": 1}}))


def with_verb(dice):
    verb = dice.choice(sorted(VERBS))
    field = dice.choice(settable_keys(Verb.registry[verb]))
    return game(json.dumps({verb: VERBS[verb] | {field: dice.choice(VALUES)}}))


def with_variable(dice):
    name = dice.choice(["n", "word", "flag", "bag", "book"])
    return game(json.dumps({dice.choice(["set", "add"]): {name: dice.choice(VALUES)}}))


def with_change(dice):
    part = dice.choice([*PARTS, "cell"])
    path = f"{part}.{dice.choice(list(Component.registry[part].model_fields))}"
    change = {"target": f"tagged('{part}')", "set": {path: dice.choice(VALUES)}}
    return game(json.dumps({"change": change}))


def with_field(dice):
    part = dice.choice([*PARTS[:4], "supply"])
    field = dice.choice(settable_keys(Component.registry[part]))
    return game(part=f"{part}: {{{field}: {dice.choice(LITERALS)}}}")


def play(folder):
    session = start(folder)
    session.tick([Pointer("release", Point(270, 500))])
    for _ in range(3):
        session.tick()
    json.dumps(state_of(session.world), allow_nan=False)


def test_the_game_without_a_slip_plays(make_game):
    play(make_game(game()))


@pytest.mark.parametrize("rounds", few_of([60, 2000], quick=[60]))
@pytest.mark.parametrize(
    "slipped", [with_operator, with_function, with_verb, with_variable, with_change, with_field]
)
def test_any_value_anywhere_plays_or_gets_a_plain_fault(make_game, slipped, rounds):
    dice, faults = random.Random(rounds), []
    for _ in range(rounds):
        try:
            play(make_game(slipped(dice)))
        except FaultError as error:
            faults += error.faults
    assert faults
    assert [fault for fault in faults if not fault.place or PYTHON.search(fault.message)] == []


FLAT = "[[-9, 0], [0, 0], [9, 0]]"


@pytest.mark.parametrize(
    ("text", "line", "complaint"),
    [
        (game(part=f"body: {{polygon: {FLAT}}}"), 3, "all in a row"),
        (game(f"change: {{target: thing, set: {{body.polygon: {FLAT}}}}}"), 3, "has no area"),
        (game("change: {target: thing, set: {tween.angle: 1e999}}"), 1, "needs a number"),
        (game(variable="e: {start: '5', regenerates: {every: 1, up_to: 9}}"), 12, "Only a number"),
        (game("add: {n: none}"), 1, "nothing cannot be added to the number 1"),
        (game("put: {in: n, key: 1, value: 1}"), 1, "`put` needs a map"),
        (game("remove: board"), 10, "no entity with a `grid`"),
        (game("change: {target: board, set: {grid.spacing: 1e6}}"), 10, "1,000,000 units away"),
        (game(part="sphere: {color: [1e90, 0, 0]}"), 3, "from 0 to 1"),
        (game(part="supply: {pool: 3}"), 3, "a pool is a list of prefabs"),
        (game(part="lull: {of: []}"), 3, "needs at least 1"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_a_slip_is_named_at_its_line(make_game, text, line, complaint):
    with pytest.raises(FaultError, match=f"game.yaml:{line}:.*{complaint}"):
        play(make_game(text))


def test_a_fixed_body_that_is_changed_to_no_shape_can_still_grow(make_game):
    change = "change: {target: thing, set: {body.line: [[0, 0]]}}"
    play(make_game(game(change, "body: {motion: fixed}, tween: {scale: 2}")))


def test_a_flat_polygon_that_is_fixed_is_a_wall(make_game):
    play(make_game(game(part=f"body: {{motion: fixed, polygon: {FLAT}}}")))
