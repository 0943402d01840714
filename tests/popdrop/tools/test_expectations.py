"""What a failing scenario says."""

import pytest

from tests.kit import command

GAME = """
    systems: {timers: }
    variables: {score: 3, core: 4, n: 5, stock: {start: {nuts: 2}}}
    events: {start: }
    entities: {bomb: {timer: 1}}
    rules: {fail: {when: rang, do: [set: {n: 1 / 0}]}}
"""


@pytest.fixture
def complaints(make_game):
    def complaints(*steps):
        text = "steps:\n" + "".join(f"  - {step}\n" for step in steps)
        result = command("test", make_game(GAME, {"tests/a.yaml": text}))
        assert result.exit_code == 1
        return [line for line in result.stderr.splitlines() if ".yaml:" in line]

    return complaints


@pytest.mark.parametrize(
    ("source", "facts"),
    [
        ("score == 0", " `score` is 3."),
        ("outcome == 'core'", " `outcome` is playing."),
        ("events.started == 0", " `events.started` is 1."),
        ("events['start'] == n", " `events.start` is 0. `n` is 5."),
        ("any(n > core for n in [1])", " `core` is 4."),
        ("stock.nuts == count(pieces)", " `stock` is {'nuts': 2}. `pieces` is []."),
    ],
)
def test_a_failure_shows_just_what_the_expression_reads(complaints, source, facts):
    [line] = complaints(f"expect: {source}")
    assert line.endswith(f"at tick 0.{facts}")


@pytest.mark.parametrize("step", ["expect: pieces[0]", "click: nothing", "wait: 2"])
def test_an_error_hides_no_earlier_failure(complaints, step):
    lines = complaints("expect: score == 0", step)
    assert len(lines) == 2
    assert any("Expected `score == 0`" in line for line in lines)


def test_the_steps_go_on_after_an_expectation_with_an_error(complaints):
    assert "Expected `score == 0`" in complaints("expect: pieces[0]", "expect: score == 0")[1]
