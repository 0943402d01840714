"""A game's own formulas, and the functions that generate things from a seed."""

from itertools import pairwise

import pytest

from engine.expression.noise import noise, scatter
from engine.faults import FaultError
from tests.boards import board_game, played, seen
from tests.kit import messages, start, write_game


def test_a_formula_follows_the_world_and_may_use_later_ones(tmp_path):
    text = """
        variables: {gold: 3}
        formulas:
          rich: price('a', 2) < gold
          price(name, number): number * count(tagged(name))
        rules:
          note:
            when: started
            do:
              - add: {seen: rich}
              - spawn: {prefab: a, cell: [1, 0]}
              - add: {seen: rich}
              - add: {gold: 2}
              - add: {seen: "[rich, [price(name, 1) for name in ['a', 'b']]]"}
    """
    assert seen(played(board_game(tmp_path, "A .", text), "wait: 0")) == [
        True,
        False,
        [True, [2, 0]],
    ]


def test_a_formula_that_draws_on_chance_or_reads_the_time_is_never_remembered(tmp_path):
    text = """
        formulas: {roll: "between(0, 1)", later: time}
        entities: {clock: {timer: {seconds: 0.1, repeat: true}}}
        systems: {timers: }
        variables: {rolls: {type: list}}
        rules: {note: {when: rang, do: [add: {rolls: "[roll == roll, later]"}]}}
    """
    rolls = played(board_game(tmp_path, "A", text), "wait: 0.5").variables.values["rolls"]
    assert not any(same for same, _ in rolls)
    assert len({time for _, time in rolls}) == len(rolls) > 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("formulas: {a: b, b: a}", "`a` uses itself"),
        ("formulas: {f(x): y}", "There is no name `y`"),
        ("formulas: {f(x): x, g: 'f(1, 2)'}", "`f` is called as `f(x)`"),
        ("formulas: {f(x): x, f(y): y}", "There is already a formula `f(x)`"),
        ("formulas: {'f(x, x)': x}", "has a parameter twice"),
        ("formulas: {f(x: x}", "must be a name, or like"),
        ("formulas: {double(x): x, g: duble(1)}", "Did you mean `double`?"),
        ("variables: {a: 1}\nformulas: {a: 2}", "`a` already names a variable"),
        ("formulas: {r: chance(1)}\nwidgets: {w: {type: panel, visible: r}}", "`r` draws on chance"),
        ("formulas: {f: it}\nrules: {r: {when: started, each: '[1]', if: f, do: []}}", "no name `it`"),
        ("formulas: {" + ", ".join(f"f{n}: f{n + 1}" for n in range(20)) + ", f20: 1}", "12 deep"),
    ],
)  # fmt: skip
def test_a_slip_in_a_formula_is_named_once(tmp_path, text, message):
    [found] = messages(write_game(tmp_path, text))
    assert message in found


def test_a_formula_that_fails_in_play_names_its_own_line(tmp_path):
    text = "formulas:\n  share(n): 1 / n\nrules: {r: {when: started, if: share(0), do: []}}"
    with pytest.raises(FaultError) as raised:
        start(write_game(tmp_path, text))
    assert "`1 / n` failed" in raised.value.faults[0].message
    assert raised.value.faults[0].place.line == 2


def test_a_formula_hides_a_function_from_its_author_alone(tmp_path):
    text = """
        formulas: {count(x): 7}
        rules: {note: {when: started, do: [add: {seen: "count([])"}, set: {score: 5}, end: won]}}
    """
    values = played(board_game(tmp_path, "A", text), "wait: 0.1").variables.values
    assert values["seen"] == [7]
    assert not values["new_best"]  # The base's `count(best_scores) > 0` is still the built-in one.


def test_scatter_depends_on_its_values_alone_and_noise_is_smooth():
    assert scatter(1, "a", 2) == scatter(1.0, "a", 2.0) != scatter(1, "a", 3)
    assert 0.45 < sum(scatter(7, n) for n in range(1000)) / 1000 < 0.55
    heights = [noise((n / 50, -1.3), 4) for n in range(-200, 200)]
    assert all(abs(a - b) < 0.04 for a, b in pairwise(heights))
    assert 0 <= min(heights) < max(heights) - 0.3 < 0.7
