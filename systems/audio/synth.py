"""Renders instruments, sound effects and songs to samples."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache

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
    mix = _mix(strokes, instruments, _EFFECT_ROOM)
    mix /= max(float(np.abs(mix).max()), 1e-6)
    audible = np.flatnonzero(np.abs(mix).max(axis=1) > 5e-4)
    return mix[: audible[-1] + 2] if len(audible) else mix


def render_song(song: Song, instruments: Mapping[str, Instrument]) -> Samples:
    """A song in stereo, as a seamless loop."""
    mix = dsp.folded(_mix(list(_strokes(song)), instruments, song.room), round(song.seconds * RATE))
    if song.lowpass:  # Filtered with its own end before and its start after, to keep the seam.
        edge = min(len(mix), RATE // 10)
        mix = dsp.filtered(np.concatenate((mix[-edge:], mix, mix[:edge])), song.lowpass)[edge:-edge]
    return at_song_loudness(mix)


def at_song_loudness(mix: Samples) -> Samples:
    """Music made as loud as any other."""
    return limited(mix * np.float32(SONG_LOUDNESS / max(np.sqrt(np.mean(mix**2)), 1e-6)))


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


def _mix(strokes: list[_Stroke], instruments: Mapping[str, Instrument], room: float) -> Samples:
    @lru_cache(maxsize=512)
    def note_samples(name: str, pitch: float, seconds: float) -> Samples:
        return render_note(instruments[name], pitch, seconds)

    placed = []
    for stroke in strokes:
        track, note = stroke.track, stroke.note
        pitch = instruments[track.instrument].pitch if note.pitch is None else note.pitch
        if stroke.length > _LONGEST_NOTE:
            warn_of_cut(f"A note of `{track.instrument}` ends at the limit of {_LONGEST_NOTE:g} s.")
        seconds = round(min(stroke.length, _LONGEST_NOTE), 3)
        samples = note_samples(track.instrument, pitch + track.transpose, seconds)
        placed.append((round((stroke.start + note.voice * track.strum) * RATE), samples, stroke))
    length = max((start + len(samples) for start, samples, _ in placed), default=2)
    dry, wet = np.zeros((2, 2, length), np.float32)
    for start, samples, stroke in placed:
        track = stroke.track
        stereo = (pan_gains(track.pan) * (track.gain * stroke.note.force))[:, None] * samples
        dry[:, start : start + len(samples)] += stereo
        wet[:, start : start + len(samples)] += stereo * track.reverb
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
