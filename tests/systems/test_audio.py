"""The notation, the synthesiser and the mixer, judged by their samples."""

import numpy as np
import pytest

from components.audio import Instrument, Music, Song, Sounded, Voice
from components.notation import as_tune
from components.pieces import Grouped
from engine.audio.mixer import Mixer
from engine.audio.output import MixedOutput
from engine.audio.samples import RATE, write_wav
from engine.loading.game import Game
from engine.platform.inline import InlineWorker
from engine.storage.folders import bundled, game_folders
from engine.units import Point
from systems.audio.soundtrack import Soundtrack
from systems.audio.synth import SONG_LOUDNESS, render_note, render_song
from systems.grid.board import board_of, put
from tests.kit import few_of, of_topic, run, shipped, start


def loudest_hertz(mono, low=0, high=RATE):
    hertz = np.fft.rfftfreq(4 * RATE, 1 / RATE)
    strength = np.abs(np.fft.rfft(mono, 4 * RATE)) * ((hertz > low) & (hertz < high))
    return hertz[strength.argmax()]


def heard(world, events, seconds=0.5):
    """The mix of some events, without the music."""
    soundtrack = Soundtrack(output := MixedOutput(InlineWorker()))
    world.outcome = "lost"
    soundtrack.follow([world])
    soundtrack.hear(world.definition, events, 0)
    return output.mixer.mix(round(seconds * RATE))


def test_the_steps_of_a_bar_share_it_and_holds_cross_bar_lines():
    tune = as_tune("C4 . E4+G4! - | - x?")
    assert tune.bars == 2
    assert [note[:4] for note in tune.notes] == [
        (0, 0.25, 60, 0.75), (0.5, 1, 64, 1), (0.5, 1, 67, 1), (1.5, 0.5, None, 0.45),
    ]  # fmt: skip


@pytest.mark.parametrize("wave", ["sine", "triangle", "saw", "square", "string"])
@pytest.mark.parametrize(("pitch", "hertz"), [(45, 110), (69, 440), (93, 1760)])
def test_notes_are_in_tune(wave, pitch, hertz):
    note = render_note(Instrument(voices=[Voice(wave=wave, sustain=1)]), pitch, 1)
    assert loudest_hertz(note, hertz * 0.7, hertz * 1.4) == pytest.approx(hertz, rel=0.002)


def test_a_song_keeps_its_tempo_and_its_swing(make_game):
    definition = Game(
        make_game("""
        instruments: {tick: {pitch: C6, voices: {decay: 0.005, attack: 0}}}
        songs:
          s: {tempo: 120, beats: 2, swing: 1, tracks: {t: tick}, sections: {a: {t: x x x .}}, form: [a, a]}
        """)
    ).level()
    mix = render_song(definition.all(Song)["s"], definition.all(Instrument))
    loud = np.flatnonzero(np.abs(mix[:, 0]) > 0.05)
    onsets = loud[np.diff(loud, prepend=-RATE) > 2000] / RATE
    assert len(mix) == 2 * RATE
    assert onsets == pytest.approx([0, 1 / 3, 0.5, 1, 4 / 3, 1.5], abs=0.002)


@pytest.mark.parametrize(
    "game", few_of([*game_folders(), str(bundled("data") / "menus")], ["hex-garden", "crate-push"])
)
def test_shipped_songs_loop_without_a_click_at_one_loudness(game):
    definition = shipped(game).level()
    song = definition.all(Song)[definition.section(Music).song]
    mix = render_song(song, definition.all(Instrument))
    assert len(mix) >= 45 * RATE
    assert np.abs(mix).max() < 0.9
    assert np.sqrt(np.mean(mix**2)) == pytest.approx(SONG_LOUDNESS, rel=0.05)
    assert np.abs(mix[0] - mix[-1]).max() < np.percentile(np.abs(np.diff(mix, axis=0)), 99)


def test_only_the_world_at_the_back_is_heard_singing(make_game):
    output, menus = MixedOutput(InlineWorker()), start(str(bundled("data") / "menus")).world
    soundtrack, mixer = Soundtrack(output), output.mixer
    soundtrack.follow([menus])
    assert mixer.mix(RATE).std() > 0.01
    soundtrack.follow([start(make_game("systems: {timers: }")).world, menus])
    assert mixer.music is None


def test_the_merge_pop_falls_as_fruits_grow():
    pitches = []
    for fruit in ("grape", "kiwi", "coconut"):
        world = start("watermelon-drop").world
        for x in (260, 280):
            world.spawn(fruit, Point(x, 600))
        pops = [cue for cue in of_topic(world.tick(), "sound") if cue.name == "merge"]
        pitches.append(loudest_hertz(heard(world, pops)[:, 0]))
    assert pitches[0] > 1.2 * pitches[1] > 1.44 * pitches[2]


def test_a_thud_follows_the_speed_of_the_impact():
    peaks = []
    for y in (780, 400):
        world = start("watermelon-drop").world
        world.spawn("kiwi", Point(270, y))
        peaks.append(np.abs(heard(world, of_topic(run(world, 1), "sound")[:1])).max())
    assert peaks[1] > 3 * peaks[0] > 0


def test_a_sound_file_plays_from_its_side_and_a_crowd_of_it_is_thinned(make_game):
    folder = make_game("sounds: {beep: {file: beep.wav, volume: 1}}")
    tone = 0.3 * np.sin(np.arange(RATE // 4) * 2 * np.pi * 500 / RATE)
    write_wav(folder / "beep.wav", [np.column_stack((tone, tone))])
    mix = heard(start(folder).world, [Sounded(name="beep", pitch=2, volume=1, pan=-1)] * 30)
    assert loudest_hertz(mix[:, 0]) == pytest.approx(1000, abs=2)
    assert np.abs(mix).max(axis=0) == pytest.approx([0.3 * 2**0.5, 0], abs=0.01)


def test_the_mixer_never_clips_and_fades_music_in_and_out():
    mixer = Mixer()
    for _ in range(10):
        mixer.play(np.ones((100, 2), np.float32))
    assert 0.9 < mixer.mix(100).max() < 1
    mixer.music = np.full((1000, 2), 0.5, np.float32)
    rising = np.concatenate([mixer.mix(441) for _ in range(100)])
    mixer.music = None
    whole = np.concatenate([rising, *(mixer.mix(441) for _ in range(100))])
    assert (rising[-1, 0], whole[-1, 0]) == (0.5, 0)
    assert np.abs(np.diff(whole, axis=0)).max() < 1e-3


@pytest.mark.parametrize(
    ("game", "small", "large", "sound", "way"),
    [
        ("fish-drop", "clownfish", "shark", "merge", -1),
        ("kawaii-fruits", "grape", "apple", "merge", 1),
        ("hex-garden", "seed", "sunflower", "grow", 1),
        ("tropical-merge", "banana", "fruit_basket", "chime", 1),
    ],
)
def test_the_pitch_of_a_merge_moves_the_right_way_with_the_tier(game, small, large, sound, way):
    pitches = []
    for prefab in (small, large):
        world = start(game).world
        if world.tagged("grid"):
            group = [put(world, spot, prefab) for spot in board_of(world).free[:3]]
        else:
            group = [world.spawn(prefab, Point(270, 600)) for _ in range(2)]
        world.emit(Grouped(pieces=group, kind=prefab))
        world.dispatch()
        cues = [cue for cue in of_topic(world.tick(), "sound") if cue.name == sound]
        pitches.append(loudest_hertz(heard(world, cues[:1])[:, 0]))
    assert (pitches[1] / pitches[0]) ** way > 1.1


@pytest.mark.parametrize("name", ["ukulele", "steel_drum", "marimba", "electric_piano", "pad", "bass", "brass", "bell"])  # fmt: skip
def test_each_pitched_instrument_is_within_ten_cents(name):
    note = render_note(shipped("fish-drop").level().all(Instrument)[name], 57, 1)
    assert loudest_hertz(note, 180, 270) == pytest.approx(220, rel=0.006)
