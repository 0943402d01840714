"""A run depends on its inputs alone."""

from functools import partial

import pytest

from engine.audio.output import MixedOutput
from engine.inputs import Pointer
from engine.pacing import Pacer
from engine.platform.desktop.graphics import headless_context
from engine.platform.inline import InlineWorker
from engine.snapshot import take_snapshot
from engine.units import Point
from engine.viewport import Viewport
from popdrop.app.application import Application
from popdrop.app.replay import Replay
from popdrop.app.session import Session
from systems.audio.soundtrack import Soundtrack
from systems.render.renderer import Renderer
from systems.render.scene import Scenes
from tests.kit import click, run, shipped, touch

TICKS = 300


def hash_after_playing(rate, *, sound):
    app = Application(partial(Session, seed=3))
    app.play(shipped("watermelon-drop"))
    world, pacer, scenes = app.session.world, Pacer(), Scenes()
    output = MixedOutput(InlineWorker())
    renderer, soundtrack = Renderer(headless_context()), Soundtrack(output)
    while world.ticks < TICKS:
        for _ in range(min(pacer.ticks_due(1 / rate), TICKS - world.ticks)):
            action = {0: "press", 9: "release"}.get(world.ticks % 28, "drag")
            app.point(Pointer(action, Point(230 + world.ticks % 70, 500)))
            for surface, events in app.tick():
                scenes[surface].hear(events)
                soundtrack.hear(surface.world.definition, events, world.ticks / 60)
        scenes[app.board].progress = pacer.progress
        renderer.draw(scenes.only(app.surfaces), Viewport(54, 96))
        if sound:
            soundtrack.follow([world])
            output.mixer.mix(44100 // rate)
    renderer.release()
    assert world.event_counts["merged"]
    return take_snapshot(world).digest()


@pytest.mark.long
def test_frame_rate_and_sound_do_not_change_the_hash():
    runs = [(30, False), (60, False), (60, True), (144, True)]
    assert len({hash_after_playing(rate, sound=sound) for rate, sound in runs}) == 1


def test_a_recording_replays_through_pauses_and_restarts():
    app = Application(partial(Session, seed=1, record=True))
    app.play(shipped("fish-drop"))
    for ending in (["pause", "resume"], ["pause", "restart", "confirm"], []):
        for x in (200, 210, 220):
            touch(app, x, 500)
            run(app, 0.7)
        click(app, *ending)
    recording = app.session.recording()
    replay = Replay(app.session.game, recording)
    replay.finish()
    assert (len(recording.takes), replay.discrepancy()) == (2, None)
    assert take_snapshot(replay.world) == take_snapshot(app.session.world)
