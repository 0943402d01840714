"""Fonts in every usual wrapping, and text that they cannot draw as it is written."""

import io
import unicodedata

import pytest
from fontTools.ttLib import TTCollection, TTFont

from engine.gl.font import Typeface
from tests.kit import answer, command, messages, write_game

LABEL = "extends: base/game\nwidgets: {l: {type: label, at: [270, 400], style: score, text: '%s'}}"


def font(kind, extra=()):
    """Popdrop's own font, with some more characters that look like its X."""
    face, file = TTFont(Typeface().files[0]), io.BytesIO()
    for table in face["cmap"].tables:
        if table.isUnicode():
            table.cmap |= dict.fromkeys(map(ord, extra), "X")
    if kind == "ttc":
        collection = TTCollection()
        collection.fonts = [face, TTFont(Typeface().files[0])]
        collection.save(file)
    else:
        face.flavor = kind
        face.save(file)
    return file.getvalue()


def screenshot(game, tmp_path):
    answer("sim", game, "--seconds", 0.5, "--screenshot", tmp_path / "a.png", "--size", "135x240")
    return (tmp_path / "a.png").read_bytes()


@pytest.mark.parametrize(("name", "kind"), [("a.ttc", "ttc"), ("a.woff", "woff"), ("a.woff2", "woff2"), ("woff.ttf", "woff")])  # fmt: skip
def test_a_font_is_packed_and_drawn_in_any_wrapping(name, kind, make_game, tmp_path):
    folder = make_game(LABEL % "Ж" + f"\nfont: {name}", {f"fonts/{name}": font(kind, "Ж")})
    result = command("pack", folder, "-o", tmp_path / "a.zip")
    assert (result.exit_code, result.stderr) == (0, "")
    bare = write_game(tmp_path / "bare", LABEL % "Ж" + "\nfont: a.ttf", {"a.ttf": font(None, "Ж")})
    assert screenshot(tmp_path / "a.zip", tmp_path) == screenshot(bare, tmp_path)


def test_a_font_with_damaged_glyphs_is_a_fault_of_its_file(make_game):
    content = bytearray(font(None))
    glyphs = TTFont(io.BytesIO(content)).reader.tables["glyf"]
    content[glyphs.offset : glyphs.offset + glyphs.length] = b"\x7f" * glyphs.length
    [message] = messages(make_game("font: a.ttf", {"a.ttf": bytes(content)}))
    assert message.startswith("This font cannot be read")


def test_each_level_is_checked_against_its_own_font(make_game):
    text = LABEL % "Ж" + "\nlevels: {one: {font: a.ttf}, two: {font: b.ttf}}"
    folder = make_game(text, {"a.ttf": font(None, "Ж"), "b.ttf": font(None)})
    assert len(answer("check", folder)["warnings"]) == 1


def test_a_decomposed_accent_is_drawn_as_the_composed_letter(tmp_path):
    composed, apart = (
        write_game(tmp_path / form, LABEL % unicodedata.normalize(form, "Café Ångström"))
        for form in ("NFC", "NFD")
    )
    assert answer("check", apart) == {"faults": [], "warnings": []}
    assert screenshot(apart, tmp_path) == screenshot(composed, tmp_path)


def test_names_that_differ_only_in_how_their_accents_are_stored_say_so(make_game):
    [message] = messages(make_game("prefabs: {caf\u00e9: , b: {extends: cafe\u0301}}"))
    assert "accents apart" in message


def test_check_sim_and_pack_give_the_same_warning_of_a_missing_glyph(make_game, tmp_path):
    folder = make_game(LABEL % "★")
    check, sim, pack = (
        command(*line)
        for line in (("check", folder), ("sim", folder, "--seconds", 0), ("pack", folder, "-o", tmp_path / "a.zip"))
    )  # fmt: skip
    assert (check.exit_code, sim.exit_code, pack.exit_code) == (0, 0, 0)
    assert sim.stderr.count("warning: The font has no glyph for `★` (U+2605)") == 1
    assert pack.stderr == sim.stderr
    assert check.stdout.startswith(sim.stderr)
    assert command("install", tmp_path / "a.zip").exit_code == 0


@pytest.mark.parametrize("word", ["שלום", "مرحبا"])
def test_check_warns_of_right_to_left_text_even_with_a_font_for_it(word, make_game):
    folder = make_game(LABEL % word + "\nfont: a.ttf", {"a.ttf": font(None, word)})
    [warning] = answer("check", folder)["warnings"]
    assert "Right-to-left text is drawn backwards" in warning["message"]
    assert warning["line"] == 2
