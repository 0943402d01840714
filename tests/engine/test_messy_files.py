"""Files as people save them give the same result as the clean file."""

import io
import unicodedata
import zipfile

import numpy as np
import pytest
import soundfile
from PIL import Image

from engine.audio.recordings import read_recording
from engine.audio.samples import RATE
from engine.gl.font import Typeface
from engine.platform.desktop.pictures import decode
from tests.kit import answer, messages

GAME = """format: 1
title: Mêlée
extends: bubble-shooter
include: parts/more.yaml
variables: {keen: true}
prefabs:
  red: {piece: {pops: true}, sphere: {color: "#ff8800", art: art/é.svg}}
rules: {r: {when: fired, if: true, do: [set: {keen: keen == true}]}}
levels:
  three_flags:
    map: |
      R R B B
       G G R
"""
MORE = "variables: {tint: 3}\n"
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><circle cx="5" cy="5" r="4" fill="#f80"/></svg>'
CLEAN = {"game.yaml": GAME.encode(), "parts/more.yaml": MORE.encode(), "art/é.svg": DISC.encode()}


def edited(*pairs, encoding="utf-8"):
    text = GAME
    for old, new in pairs:
        assert old in text
        text = text.replace(old, new)
    return CLEAN | {"game.yaml": text.encode(encoding)}


def renamed(files, old, new):
    return {name.replace(old, new): content for name, content in files.items()}


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


VARIANTS = {
    "mark": edited(encoding="utf-8-sig"),
    "notepad": edited(("\n", "\r\n"), encoding="utf-16"),
    "yml": renamed(edited(("more.yaml", "more.yml")), ".yaml", ".yml"),
    "no final newline": edited(("G G R\n", "G G R")),
    "flags": edited(("keen: true", "keen: Yes"), ("pops: true", "pops: TRUE"), ("if: true", "if: Yes")),
    "colour name": edited(('"#ff8800"', "DarkOrange")),
    "loose map": edited(("R R B B\n", "R  R B B   \n\n")),
    "backslashes": edited(("parts/", "parts\\"), ("art/", "art\\")),
    "decomposed accents": renamed(CLEAN, "é", unicodedata.normalize("NFD", "é")),
}  # fmt: skip


@pytest.fixture
def clean(tmp_path):
    folder = write(tmp_path / "clean", CLEAN)
    return answer("sim", folder, "--bot", "random", "--seconds", 2)["hash"]


@pytest.mark.parametrize("files", VARIANTS.values(), ids=VARIANTS)
def test_a_definition_reads_the_same(files, tmp_path, clean):
    folder = write(tmp_path / "игра 遊び", files)
    assert answer("sim", folder, "--bot", "random", "--seconds", 2)["hash"] == clean


@pytest.mark.parametrize("top", ["", "mine/", "Downloads/mine/", "mine\\"])
def test_a_zip_reads_the_same_with_wrapping_and_litter(top, tmp_path, clean):
    with zipfile.ZipFile(tmp_path / "mine.zip", "w") as archive:
        for name, content in CLEAN.items():
            archive.writestr(top + name, content)
        for litter in (f"__MACOSX/{top}._game.yaml", f"{top}.DS_Store", "__MACOSX/game.yaml"):
            archive.writestr(litter, b"\0\5\26\7")
    state = answer("sim", tmp_path / "mine.zip", "--bot", "random", "--seconds", 2)
    assert (state["game"], state["hash"]) == ("mine", clean)


def test_a_file_name_in_the_wrong_case_is_named_as_such(make_game):
    folder = make_game(
        "prefabs: {a: {picture: {file: Art/disc.SVG, width: 9}}}", {"art/Disc.svg": DISC}
    )
    assert messages(folder) == [
        "The file is called `art/Disc.svg`: upper and lower case must match."
    ]


INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with an editor -->
<svg width="10mm" height="10mm" viewBox="0 0 10 10" version="1.1" inkscape:version="1.3"
 xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"
 xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns="http://www.w3.org/2000/svg">
<sodipodi:namedview pagecolor="#ffffff"/><defs><linearGradient id="a"><stop style="stop-color:#ff8800"/></linearGradient>
<linearGradient id="b" xlink:href="#a"/></defs>
<g inkscape:label="Ebene é" transform="translate(-3)"><circle style="fill:url(#b)" cx="8" cy="5" r="4"/></g></svg>"""
FIGMA = """<svg width="100" height="100" viewBox="0 0 100 100" fill="none" xmlns="http://www.w3.org/2000/svg">
<g clip-path="url(#clip0_1:2)"><circle cx="50" cy="50" r="40" fill="#FF8800"/></g>
<defs><clipPath id="clip0_1:2"><rect width="100" height="100" fill="white"/></clipPath></defs></svg>"""


@pytest.mark.parametrize(("text", "encoding"), [(INKSCAPE, "utf-8-sig"), (FIGMA, "utf-8"), (f"\n{INKSCAPE}", "utf-16")], ids=["inkscape", "figma", "utf-16"])  # fmt: skip
def test_an_editors_svg_gives_the_same_pixels(text, encoding, tmp_path):
    write(tmp_path, {"a.svg": DISC.encode(), "b.svg": text.encode(encoding)})
    a, b = (np.asarray(decode(tmp_path / name, 64), int) for name in ("a.svg", "b.svg"))
    assert np.abs(a - b).mean() < 1.5  # resvg rounds 10 mm to whole pixels.


@pytest.mark.parametrize(
    ("mode", "kind"),
    [*((mode, "PNG") for mode in ("L", "LA", "P", "RGB", "RGBA", "I;16")), *((mode, "JPEG") for mode in ("L", "RGB", "CMYK", "turned"))],
)  # fmt: skip
def test_a_picture_of_any_mode_gives_the_same_pixels(mode, kind, tmp_path):
    grey = np.tile(np.repeat([51, 153], 16).astype(np.uint8), (16, 1))
    image, exif = Image.fromarray(grey), Image.Exif()
    if mode == "I;16":
        image = Image.fromarray(grey.astype(np.uint16) * 257)
    elif mode == "turned":  # As a phone saves it.
        image, exif[0x0112] = image.rotate(90, expand=True), 6
    else:
        image = image.convert(mode)
    image.save(tmp_path / "a.png", kind, exif=exif)
    pixels = np.asarray(decode(tmp_path / "a.png", 32), int)
    assert np.abs(pixels[..., :3] - grey[..., None]).max() < 6
    assert pixels[..., 3].min() == 255


@pytest.mark.parametrize(("rate", "kind", "subtype", "channels"), [(8000, "WAV", "PCM_U8", 1), (96000, "WAV", "PCM_24", 2), (22050, "WAV", "FLOAT", 6), (48000, "OGG", "VORBIS", 1)])  # fmt: skip
def test_a_sound_of_any_rate_keeps_its_pitch_and_length(rate, kind, subtype, channels, tmp_path):
    tone, file = 0.5 * np.sin(np.arange(rate) * 2 * np.pi * 440 / rate), io.BytesIO()
    soundfile.write(file, np.tile(tone[:, None], channels), rate, subtype, format=kind)
    sound = read_recording(write(tmp_path, {"a.wav": file.getvalue()}) / "a.wav", 30)
    assert sound.shape == pytest.approx((RATE, 2), rel=0.001)
    assert np.abs(np.fft.rfft(sound[:, 1], RATE)).argmax() == 440


def test_a_game_can_bring_a_font_and_a_broken_one_is_a_fault(make_game):
    own = Typeface().files[0].read_bytes()
    assert messages(make_game("font: a.ttf", {"fonts/a.ttf": own})) == []
    [message] = messages(make_game("font: b.ttf", {"fonts/b.ttf": own[:99]}))
    assert message.startswith("This font cannot be read")


@pytest.mark.parametrize(
    ("text", "files", "cause"),
    [
        ("variables:\n  bonus: 1,5", {}, "Write decimals with a point"),
        ("variables: {speed: 1,5}", {}, "Write decimals with a point"),
        ("prefabs:\n  a:\n    data:\n      speed: 1,5", {}, "Write decimals with a point"),
        (
            "",
            {"game.yaml": "format: 1\ntitle: T\nstyles:\n  s: {color: #f80}\n"},
            "Quote the colour",
        ),
        ("about: {logo: a.svg}", {"Art/a.svg": DISC}, "must be `art`"),
        ("about: {logo: .art/a.svg}", {".art/a.svg": DISC}, "is hidden"),
        ("variables: {n: 0}\nwidgets: {w: {type: label, text: '{1 / n}'}}", {}, "division by zero"),
    ],
)
def test_a_slip_gets_its_cause_named(text, files, cause, make_game):
    [message] = messages(make_game(text, files))
    assert cause in message


def test_a_repeated_key_hides_no_other_fault(make_game):
    first, second = messages(make_game("systems: {physics: {gravty: 1}}\nabout: \nabout: "))
    assert "gravty" in first
    assert "already given" in second


@pytest.mark.parametrize("name", ["Game.yaml", "game.yaml.txt"])
def test_a_misnamed_manifest_is_pointed_out(name, tmp_path):
    assert f"Rename `{name}`" in messages(write(tmp_path / "g", {name: b""}))[0]
