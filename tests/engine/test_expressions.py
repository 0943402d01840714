import json

import pytest

from engine.definition.yaml_reader import parse_tree
from engine.expression.fields import as_expression, as_template
from engine.expression.scope import Scope
from engine.faults import FaultError
from tests.kit import start


@pytest.fixture
def evaluate(make_game):
    folder = make_game("""
        variables: {score: 1234, words: [a, b], stock: {start: {nuts: 2}}}
        tables: {wares: {columns: {cost: number}, rows: {hat: {cost: 3}, cup: {cost: 4}}}}
        chains: {sizes: {tiers: {small: {radius: 1}, very_big: {radius: 2, data: {worth: 7}}}}}
        systems: {grid: }
        map: ". - ."
        entities:
          post: {at: [10, 20], tags: wooden, timer: 5, body: {line: [[0, 0], [1, 2]]}}
          board: {grid: {shape: square, spacing: 9}}
    """)
    world = start(folder).world

    def evaluate(source, convert=as_expression):
        node = parse_tree(f"it: {json.dumps(source)}", folder / "it.yaml")["it"]
        checker = world.definition.checker
        with checker.checking(), checker.speaking({}, random=True):
            formula = checker.attempt(convert, node)
        return formula(Scope(world))

    return evaluate


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("2 ** 5 + 7 // 2 - 1 / 4", 34.75),
        ("1 < score <= 1234 and not false", True),
        ("0 or 'else'", "else"),
        ("'x' if 'a' in words else 'y'", "x"),
        ("(words + ['c'])[1:]", ["b", "c"]),
        ("stock.nuts + get(stock, 'figs', 5)", 7),
        ("sum(ware.cost for ware in wares if ware.name != 'hat')", 4),
        ("[a + b for a in words for b in words if a != b]", ["ab", "ba"]),
        ("row(wares, 'hat').cost", 3),
        ("post.at + [1, 2]", (11, 22)),
        ("post.timer.seconds", 5),
        ("post.zone", None),
        ("[e.prefab for e in tagged('wooden')]", ["post"]),
        ("prefab(tiers('sizes')[-1]).data.worth", 7),
        ("prefab('very_big').title", "Very Big"),
        (
            "[round(2.5), round(0.126, 2), clamp(9, 0, 5), distance([0, 0], [3, 4])]",
            [3, 0.13, 5, 5],
        ),
        ("pick({'never': 0, 'always': 2})", "always"),
        ("sorted(sample([1, 2, 3], 3))", [1, 2, 3]),
        ("[chance(0), chance(1)]", [False, True]),
        ("[level.number, outcome, today()]", [1, "playing", "2030-03-17"]),
    ],
)
def test_an_expression_has_its_value(evaluate, source, value):
    assert evaluate(source) == value


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ("__import__('os')", "no function `__import__`"),
        ("words.__class__", "has no `__class__`"),
        ("prefab('small').components", "no component `components`"),
        ("words.append(1)", "cannot use"),
        ("lambda: 1", "cannot use"),
        ("f'{score}'", "cannot use"),
        ("{1, 2}", "cannot use"),
        ("1 / 0", "division by zero"),
        ("9 ** 9 ** 9", "out of range"),
        ("'a' * 10 ** 9", "is not a number"),
        ("words[5]", "no item 5 among 2"),
        ("count(range(0, 10 ** 12))", "more than 200,000 steps"),
        ("[1 for a in range(0, 999) for b in range(0, 999)]", "more than 200,000 steps"),
        ("len(words)", "Did you mean `count`"),
        ("words.length", "Did you mean `count"),
        ("words.sorted()", "Did you mean `sorted"),
        ("int(2.5)", "Did you mean `floor`"),
        ("null", "Did you mean `none`"),
        ("score < 'a'", "the number 1234 is neither less nor more than the text `a`"),
        ("max([1, none])", "is neither less nor more than"),
        ("min([])", "`min` needs at least one item"),
        ("1 in score", "cannot look for the number 1 in the number 1234"),
        ("floor(words)", "`floor` needs a number as its `number`, not a list"),
        ("sum(words)", "needs a list of numbers .* with the text `a` in it"),
        ("distance(post, [0, 0])", "needs a point as its `a`, not an entity"),
        ("post.at + 1", "not by the number 1"),
        ("stock[post.at]", r"does not have `\[10, 20\]` as a key"),
        ("words[0.5]", "counted by whole numbers"),
        ("[x for x in score]", "`for` needs a list"),
        ("-" * 100 + "1", "nested more than"),
    ],
)
def test_what_is_unsafe_or_wrong_is_refused_at_its_place(evaluate, source, complaint):
    with pytest.raises(FaultError, match=f"it.yaml:1:5: .*{complaint}"):
        evaluate(source)


@pytest.mark.parametrize(
    "source",
    [
        "post.at == [10, 20] and [10, 20] == post.at and post.at[:] == [10, 20]",
        "not post.at != [10, 20] and [10, 21] != post.at and post.at != [10, 20, 0]",
        "[0, 0] in free_cells() and [1, 0] not in free_cells() and post.at in [[10, 20]]",
        "free_cells() == [[0, 0], [2, 0]] and free_cells([99, 0]) == [[2, 0], [0, 0]]",
        "{'a': [post.at]} == {'a': [[10, 20]]}",
        "post.body.line == [[0, 0], [1, 2]] and board.grid.holes == [[1, 0]]",
        "[1, 2] + post.at == [11, 22] and [1, 2] - post.at == [-9, -18]",
        "free_cells()[1] + [1, 1] == [3, 1] and [5, 5] - free_cells()[1] == [3, 5]",
        "[1, 1] + post.at + [1, 1] == [12, 22] and 2 * post.at == -post.at * -2",
        "[1, 2] + [3, 4] == [1, 2, 3, 4] and free_cells() + [[9, 9]] == [[0, 0], [2, 0], [9, 9]]",
        "sorted([post.at, [1, 2]])[0] == [1, 2] and max([1, 2], post.at) == post.at",
        "[9, 0] < post.at <= [10, 20]",
        "{post.at: 1}[[10, 20]] == 1 and get({[2.0, 0]: 1}, free_cells()[1]) == 1",
        "[2, 0] in {free_cells()[1]: 1} and post.at not in {[20, 10]: 1}",
        "count({post.at: 1, [10, 20]: 2}) == 1 and {post.at: 1} == {[10, 20]: 1}",
        "{'(2, 0)': 1}[[2, 0]] == {'Point(x=2.0, y=0.0)': 1}[[2, 0]]",
    ],
)
def test_a_point_or_a_cell_is_the_list_of_its_two_numbers(evaluate, source):
    assert evaluate(source) is True


def test_a_variable_holds_a_cell_once_however_it_is_given(make_game):
    folder = make_game("""
        systems: {grid: }
        variables: {visits: {type: map}, seen: {type: set}}
        entities: {board: {grid: {shape: square, spacing: 9}}}
        rules:
          visit:
            when: started
            each: "[free_cells()[0], [0, 0], board.at]"
            do:
              - put: {in: visits, key: it, value: "get(visits, it, 0) + 1"}
              - add: {visits: "{it: 10}", seen: it}
    """)
    # The key is spelled as in the saves and recordings of every release.
    assert start(folder).world.variables.values == {"visits": {"(0, 0)": 33}, "seen": [[0, 0]]}


def test_a_template_fills_and_formats_its_slots(evaluate):
    text = "{score:,} {{{1 / 3}}} {4 / 2} {7:02d} {words[:1]} {6.5:02d} {post.at}"
    assert evaluate(text, as_template) == "1,234 {0.33} 2 07 a 07 10, 20"


def test_one_message_names_every_slip_of_an_expression(evaluate):
    with pytest.raises(FaultError, match=r"`scor`.*`post`.*no `wide`") as raised:
        evaluate("scor + scor * max(pots, post.wide)")
    assert str(raised.value).count("There is no name `scor`") == 1
