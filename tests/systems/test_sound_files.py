"""Sound files of every usual kind, as effects and as music."""

import io

import numpy as np
import pytest
import soundfile

from engine.audio.output import MixedOutput
from engine.audio.recordings import read_recording
from engine.audio.samples import RATE
from engine.platform.inline import InlineWorker
from systems.audio.soundtrack import Soundtrack
from systems.audio.synth import SONG_LOUDNESS
from tests.kit import answer, command, messages, start, write_game

EFFECT = "sounds: {s: {file: %s}}\nrules: {r: {when: started, do: [sound: s]}}"


def tone(hertz, seconds=1.0, rate=48_000):
    return 0.4 * np.sin(np.arange(seconds * rate) * 2 * np.pi * hertz / rate)


def encoded(samples, kind, subtype=None, rate=48_000):
    soundfile.write(file := io.BytesIO(), samples, rate, subtype, format=kind)
    return file.getvalue()


def heard(game, seconds, tmp_path):
    answer("sim", game, "--seconds", seconds, "--wav", tmp_path / "heard.wav")
    return soundfile.read(tmp_path / "heard.wav")[0]


def spectrum(side):
    return np.abs(np.fft.rfft(side, RATE)) / RATE * 2


@pytest.mark.parametrize("use", [EFFECT, "music: %s"], ids=["effect", "music"])
@pytest.mark.parametrize(
    ("name", "kind", "subtype"),
    [("a.mp3", "MP3", None), ("a.flac", "FLAC", None), ("a.opus", "OGG", "OPUS"), ("a.OGG", "OGG", None), ("a.aiff", "AIFF", None), ("mp3.wav", "MP3", None), ("wav.mp3", "WAV", None)],
)  # fmt: skip
def test_a_sound_file_is_packed_and_plays(use, name, kind, subtype, make_game, tmp_path):
    folder = make_game(use % name, {f"sounds/{name}": encoded(tone(440), kind, subtype)})
    assert command("pack", folder, "-o", tmp_path / "a.zip").exit_code == 0
    assert spectrum(heard(tmp_path / "a.zip", 1, tmp_path)[:, 0]).argmax() == 440


def test_a_music_file_loops_at_the_loudness_of_a_song(make_game, tmp_path):
    folder = make_game("music: a.flac", {"a.flac": encoded(tone(440) / 20, "FLAC")})
    assert heard(folder, 3, tmp_path)[2 * RATE :].std() == pytest.approx(SONG_LOUDNESS, rel=0.02)


@pytest.mark.long
def test_a_level_can_replace_an_inherited_song_with_a_file(make_game):
    text = "extends: bubble-shooter\nlevels: {more: {map: R R, music: a.wav}}"
    assert messages(make_game(text, {"a.wav": encoded(tone(440), "WAV")})) == []


def test_music_is_known_by_its_content(tmp_path):
    recipes = []

    class Noting(MixedOutput):
        def load(self, recipe, render):
            recipes.append(recipe)
            return super().load(recipe, render)

    for name, hertz in (("a", 440), ("b", 440), ("c", 550)):
        files = {f"{name}.wav": encoded(tone(hertz), "WAV")}
        folder = write_game(tmp_path / name, f"music: {name}.wav", files)
        Soundtrack(Noting(InlineWorker())).follow([start(folder).world])
    assert recipes[0] == recipes[1] != recipes[2]


@pytest.mark.parametrize(
    ("kind", "sides"),
    [("WAV", "LRM"), ("WAV", "LRLR"), ("WAVEX", "LRMMLR"), ("FLAC", "LRMMLR"), ("WAV", "LRMMLRLR"), ("FLAC", "LRMMLRLR"), ("OGG", "LMRLRM"), ("OGG", "LMRLRLRM"), ("WAV", "LRLRLRLRLR")],
)  # fmt: skip
def test_every_speaker_of_surround_sound_is_heard_on_its_side(kind, sides, tmp_path):
    pitches = [100 + 20 * number for number in range(len(sides))][::-1]
    (tmp_path / "a.wav").write_bytes(encoded(np.column_stack([*map(tone, pitches)]), kind))
    stereo = read_recording(tmp_path / "a.wav", 30)
    left, right = (spectrum(side)[pitches] > 0.05 for side in stereo.T)
    assert "".join(" LRM"[a + 2 * b] for a, b in zip(left, right, strict=True)) == sides
    assert np.abs(stereo).max() <= 1


def silence(seconds):
    return encoded(np.zeros(seconds * 100), "WAV", rate=100)


@pytest.mark.parametrize(
    ("text", "content", "cause"),
    [
        (EFFECT % "a.wav", silence(31), "30 seconds at most"),
        ("music: a.wav", silence(301), "300 seconds at most"),
        ("music: a.wav", silence(0), "This music is empty"),
        ("music: a.wav", b"\0\0\0 ftypM4A " * 9, "not a WAV, OGG, Opus, MP3, FLAC or AIFF"),
        ("music: b.wav", b"", "There is no file `b.wav`"),
        ("music: a.mid", b"", "needs a file that ends in .wav, .ogg"),
        ("music: theme", b"", "There is no `theme` in `songs`"),
        ("music: [a.wav]", b"", "the name of a song, or of a sound file"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_sound_that_cannot_be_played_has_its_cause_named(text, content, cause, make_game):
    [message] = messages(make_game(text, {"a.wav": content}))
    assert cause in message


def test_music_may_be_longer_than_an_effect(make_game):
    assert messages(make_game("music: a.wav", {"a.wav": silence(31)})) == []
