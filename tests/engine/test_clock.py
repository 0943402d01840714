"""Elapsed time and dates, under summer time, travel, and clocks that are wrong."""

import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.clock import DAY, WallClock
from engine.inputs import Clock
from popdrop.app.replay import Replay
from popdrop.app.session import Session, machine_clock
from tests.kit import answer, run, shipped

HOUR, YEAR = 3600, 365 * DAY
NOON = 22_000 * DAY + 12 * HOUR


def after(*readings, clock=None):
    clock = clock or WallClock()
    for reading in readings:
        clock = clock.after(reading if isinstance(reading, Clock) else Clock(reading))
    return clock


@pytest.mark.parametrize("zones", [(1, 2), (2, 1), (1, -8), (-8, 9)])
def test_summer_time_and_travel_neither_give_nor_take_time(zones):
    before = after(Clock(NOON, zones[0] * HOUR))
    assert before.after(Clock(NOON + 600, zones[1] * HOUR)).now == before.now + 600


def test_the_day_turns_at_local_midnight_and_flying_west_does_not_turn_it_back():
    evening = after(Clock(NOON, 11 * HOUR))
    night = evening.after(Clock(NOON + HOUR, 11 * HOUR))
    assert night.today.toordinal() == evening.today.toordinal() + 1
    assert night.after(Clock(NOON + 2 * HOUR, -8 * HOUR)).today == night.today


@pytest.mark.parametrize("ahead", [2 * HOUR, DAY, DAY + 1, 30 * DAY, YEAR])
def test_a_clock_that_was_ahead_counts_again_within_a_day_of_being_put_right(ahead):
    put_right = after(NOON, NOON + ahead, NOON)
    next_day = put_right.after(Clock(NOON + DAY))
    later = next_day.after(Clock(NOON + 2 * DAY))
    assert later.now - next_day.now == pytest.approx(DAY, abs=5)
    assert later.today == after(NOON + 2 * DAY).today


@given(st.integers(-2 * YEAR, 2 * YEAR), st.lists(st.booleans(), max_size=20))
def test_flipping_between_two_settings_pays_nothing_twice(wrong, flips):
    clock = first = after(NOON, NOON + wrong, NOON)
    for flipped in flips:
        clock = clock.after(Clock(NOON + wrong * flipped))
    assert 0 <= clock.now - first.now <= len(flips)


def test_flipping_brings_no_new_day():
    ahead = after(NOON, NOON + YEAR)
    assert after(NOON, NOON + YEAR, NOON, NOON + YEAR, clock=ahead).today == ahead.today


def test_a_clock_of_format_1_was_local_time():
    assert WallClock(NOON + 2 * HOUR).after(Clock(NOON + 60, 2 * HOUR)).now == NOON + 2 * HOUR + 60


def test_the_machines_clock_is_utc_with_its_zone(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "XYZ-5:30")
        time.tzset()
        reading = machine_clock()
    time.tzset()
    assert reading.zone == 5.5 * HOUR
    assert reading.now == pytest.approx(time.time(), abs=HOUR)


def test_a_recording_holds_the_zone():
    session = Session(shipped("tropical-merge"), clock=lambda: Clock(NOON, 13 * HOUR))
    session.start(session.game.level())
    run(session, 0.1)
    replay = Replay(session.game, session.recording())
    replay.finish()
    assert replay.world.clock == session.world.clock
    assert replay.world.clock.today == after(NOON + DAY).today


def test_a_clock_that_moves_before_the_first_tick_pays(tmp_path):
    steps = "given: {set: {energy: 3}}\nsteps: [clock: 900, expect: energy == 18]"
    (tmp_path / "a.yaml").write_text(f"game: tropical-merge\n{steps}")
    assert answer("test", tmp_path / "a.yaml")["variables"]["energy"] == 18
