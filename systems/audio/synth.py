"""Renders instruments, sound effects and songs to samples."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

import numpy as np

from components.audio import Instrument, Song, Sound, Track, Voice, Wobble
from components.notation import Note
from engine.audio.samples import RATE, Samples, limited, pan_gains
from engine.limits import warn_of_cut
from systems.audio import dsp

SONG_LOUDNESS = 0.075
"""Root mean square of every song."""

_EFFECT_ROOM = 0.9
_LONGEST_NOTE = 30.0
_STRETCH = 12  # Seconds
_LEAD = 2048  # Frames into which a filter smears a note, before it and after


@dataclass(frozen=True)
class _Stroke:
    """A note at its time, in seconds."""

    track: Track
    note: Note
    start: float
    length: float


def frequency_of(pitch: float) -> float:
    """Hertz of a MIDI number."""
    return float(440 * 2 ** ((pitch - 69) / 12))


def render_note(instrument: Instrument, pitch: float, seconds: float) -> Samples:
    """One note that is held for a time, with its release, in mono."""
    time = dsp.times(seconds + max(voice.release for voice in instrument.voices) + 0.005)
    noise = np.random.default_rng(abs(round(pitch)))
    total = np.zeros_like(time)
    for voice in instrument.voices:
        tone = _tone(voice, frequency_of(pitch) * voice.ratio, time, seconds, noise)
        total += _shaped(voice, tone, time) * _envelope(voice, time, seconds)
    return total


def render_sound(sound: Sound, instruments: Mapping[str, Instrument]) -> Samples:
    """A sound effect in stereo, with its peak at 1."""
    strokes = [
        _Stroke(part, note, part.delay + note.start * part.seconds, note.length * part.seconds)
        for part in sound.parts
        for note in part.notes.notes
    ]
    mix = _mix(strokes, _notes_of(instruments), _EFFECT_ROOM)
    mix /= max(float(np.abs(mix).max()), 1e-6)
    audible = np.flatnonzero(np.abs(mix).max(axis=1) > 5e-4)
    return mix[: audible[-1] + 2] if len(audible) else mix


def render_song(song: Song, instruments: Mapping[str, Instrument]) -> Samples:
    """A song in stereo, as a seamless loop."""
    loop, note_of = (
        np.zeros((max(1, round(song.seconds * RATE)), 2), np.float32),
        _notes_of(instruments),
    )
    strokes = sorted(_strokes(song), key=attrgetter("start"))
    # A few seconds at a time, since the room's transform of a whole song would take a gigabyte.
    for stretch, some in groupby(strokes, lambda stroke: stroke.start // _STRETCH):
        first = round(stretch * _STRETCH * RATE) - _LEAD
        mix = _mix(some, note_of, song.room, first)
        if song.lowpass:
            mix = dsp.filtered(np.pad(mix, ((0, _LEAD), (0, 0))), song.lowpass)
        dsp.add_round(loop, mix, first)
    return at_song_loudness(loop)


def at_song_loudness(mix: Samples) -> Samples:
    """Makes music as loud as any other, in place."""
    stretches = np.array_split(mix, 1 + len(mix) // (RATE * _STRETCH))
    power = sum(float(np.square(part).sum()) for part in stretches) / mix.size
    for part in stretches:
        part[:] = limited(part * np.float32(SONG_LOUDNESS / max(power**0.5, 1e-6)))
    return mix


def _strokes(song: Song) -> Iterator[_Stroke]:
    def seconds(bars: float) -> float:
        beat, share = divmod(bars * song.beats + 1e-9, 1)
        swung = np.interp(share, (0, 0.5, 1), (0, 0.5 + song.swing / 6, 1))
        return float(beat + swung) * 60 / song.tempo

    first_bar = 0
    for section in song.form:
        bars = song.bars_of(section)
        for name, tune in song.sections[section].items():
            for bar in range(first_bar, first_bar + bars, tune.bars):
                for note in tune.notes:
                    start, end = seconds(bar + note.start), seconds(bar + note.start + note.length)
                    yield _Stroke(song.tracks[name], note, start, end - start)
        first_bar += bars


def _notes_of(instruments: Mapping[str, Instrument]) -> Callable[[_Stroke], Samples]:
    """What gives each stroke's samples. It remembers some, as a song repeats most."""

    def render(name: str, pitch: float, seconds: float) -> Samples:
        return render_note(instruments[name], pitch, seconds)

    short, long = lru_cache(256)(render), lru_cache(8)(render)

    def note_of(stroke: _Stroke) -> Samples:
        track, note = stroke.track, stroke.note
        pitch = instruments[track.instrument].pitch if note.pitch is None else note.pitch
        if stroke.length > _LONGEST_NOTE:
            warn_of_cut(f"A note of `{track.instrument}` ends at the limit of {_LONGEST_NOTE:g} s.")
        seconds = round(min(stroke.length, _LONGEST_NOTE), 3)
        return (short if seconds < 3 else long)(track.instrument, pitch + track.transpose, seconds)

    return note_of


def _mix(
    strokes: Iterable[_Stroke], note_of: Callable[[_Stroke], Samples], room: float, first: int = 0
) -> Samples:
    """Some strokes with their echo, from a frame on."""
    both, length = np.zeros((2, 2, RATE), np.float32), 2
    for stroke in strokes:
        track, samples = stroke.track, note_of(stroke)
        start = round((stroke.start + stroke.note.voice * track.strum) * RATE) - first
        if (length := max(length, start + len(samples))) > both.shape[2]:
            both = np.pad(both, ((0, 0), (0, 0), (0, length * 3 // 2 - both.shape[2])))
        stereo = (pan_gains(track.pan) * (track.gain * stroke.note.force))[:, None] * samples
        both[0, :, start : start + len(samples)] += stereo
        both[1, :, start : start + len(samples)] += stereo * track.reverb
    dry, wet = both[:, :, :length]
    if not wet.any():
        return np.ascontiguousarray(dry.T)
    mix = dsp.reverberate(wet.T, room)
    mix[:length] += dry.T
    return np.ascontiguousarray(mix)


def _tone(
    voice: Voice, frequency: float, time: Samples, seconds: float, noise: np.random.Generator
) -> Samples:
    if voice.wave == "noise":
        return noise.uniform(-1, 1, len(time)).astype(np.float32)
    semitones = voice.scoop * np.exp(-time / voice.scoop_time)
    semitones += voice.bend * np.minimum(1, time / max(seconds, 1e-3))
    if voice.vibrato:
        semitones += _wobble(voice.vibrato, time)
    hertz = np.minimum(frequency * np.exp2(semitones / 12), RATE / 2)
    cycles = np.cumsum(hertz, dtype=np.float64) / RATE  # float32 would drift out of tune.
    if voice.wave == "string":
        return dsp.pluck(cycles, max(frequency, 20), noise)
    if fm := voice.fm:
        depth = fm.depth * np.exp(-time / fm.decay) if fm.decay else fm.depth
        cycles += dsp.oscillate("sine", cycles * fm.ratio, frequency) * depth / (2 * np.pi)
    return dsp.oscillate(voice.wave, cycles, frequency)


def _shaped(voice: Voice, tone: Samples, time: Samples) -> Samples:
    settled = dsp.filtered(tone, voice.lowpass, voice.highpass)
    if voice.sweep is None:
        return settled
    opening = dsp.filtered(tone, voice.sweep, voice.highpass)
    swept: Samples = settled + (opening - settled) * np.exp(-time / voice.sweep_time)
    return swept


def _envelope(voice: Voice, time: Samples, seconds: float) -> Samples:
    rise = np.minimum(1, time / max(voice.attack, 5e-4))
    fall = np.exp(-np.maximum(0, time - voice.attack) / max(voice.decay, 1e-4))
    fade = np.clip(1 - (time - seconds) / max(voice.release, 0.004), 0, 1) ** 2
    level: Samples = voice.gain * rise * (voice.sustain + (1 - voice.sustain) * fall) * fade
    return level * (1 + _wobble(voice.tremolo, time)) if voice.tremolo else level


def _wobble(wobble: Wobble, time: Samples) -> Samples:
    onset = np.minimum(1, time / max(wobble.rise, 1e-4))
    wave: Samples = wobble.depth * onset * np.sin(time * np.float32(2 * np.pi * wobble.rate))
    return wave
