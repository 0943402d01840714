"""Zips as other programs make them, and the promise that what is packed can be installed."""

import os
import unicodedata
import zipfile

import pytest

from engine.storage import archive
from tests.kit import answer, command, write_game

GAME = "format: 2\ntitle: T\nabout: {logo: é.svg}"
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"/>'


def zipped(path, files):
    """A zip whose names are exactly these bytes, without the flag that says they are UTF-8."""
    stand_ins = {name: str(number).ljust(len(name), "~") for number, name in enumerate(files)}
    with zipfile.ZipFile(path, "w") as file:
        for name, content in files.items():
            file.writestr(stand_ins[name], content)
    content = path.read_bytes()
    for name, stand_in in stand_ins.items():
        content = content.replace(stand_in.encode(), name)
    path.write_bytes(content)
    return path


def test_a_zip_from_macos_is_installed_without_its_litter(tmp_path, home):
    files = {"jeu-é/game.yaml": GAME, "jeu-é/art/é.svg": ART}
    litter = ("jeu-é/Icon\r", "jeu-é/art/Icon\r", "jeu-é/.DS_Store", "__MACOSX/jeu-é/._Icon\r", "jeu-é/why?.psd")  # fmt: skip
    files |= dict.fromkeys(litter, "")
    apart = {unicodedata.normalize("NFD", name).encode(): text for name, text in files.items()}
    assert command("install", zipped(tmp_path / "a.zip", apart)).exit_code == 0
    found = sorted(file.name for file in (home / "games" / "jeu-é").rglob("[!.]*"))
    assert found == ["art", "game.yaml", "é.svg"]


@pytest.mark.parametrize(("name", "code_page"), [("g/é.svg", "cp850"), ("g/ёж.svg", "cp866"), ("g/表.svg", "shift_jis")])  # fmt: skip
@pytest.mark.parametrize("verb", ["install", "check"])
def test_names_in_a_legacy_code_page_are_not_guessed_at(verb, name, code_page, tmp_path):
    files = {b"g/game.yaml": GAME, name.encode(code_page): ART}
    result = command(verb, zipped(tmp_path / "a.zip", files))
    assert result.exit_code == 1
    assert "the names of its files are not UTF-8" in result.output


def test_the_name_of_a_note_may_be_in_any_code_page(tmp_path):
    files = {b"g/game.yaml": "format: 1\ntitle: T", "g/прочти.txt".encode("cp866"): ""}
    assert command("install", zipped(tmp_path / "a.zip", files)).exit_code == 0


@pytest.mark.parametrize("code_page", ["cp1252", "cp1251", "shift_jis"])
def test_text_in_a_legacy_code_page_is_not_guessed_at(code_page, make_game):
    result = command(
        "check", make_game("", {"game.yaml": "format: 2\ntitle: §1".encode(code_page)})
    )
    assert "game.yaml:2:1: This is not UTF-8 text. If it is in a legacy code page" in result.output


def test_a_name_that_windows_forbids_is_named_as_such(tmp_path):
    files = {b"g/game.yaml": GAME, b"g/what next?.txt": ""}
    assert "has `?` in its name" in command("install", zipped(tmp_path / "a.zip", files)).output


def refusal(folder, tmp_path):
    result = command("pack", folder, "-o", tmp_path / "a.zip")
    assert result.exit_code == 1
    assert not (tmp_path / "a.zip").exists()
    return result.stderr


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["what next?.txt"], "`mine/what next?.txt` has `?` in its name"),
        (["notes: old/a.md"], "has `:` in its name"),
        (["a\\b.txt"], "has `\\` in its name"),
        (["aux.txt"], "`aux`, which Windows keeps for a device"),
        (["Con/a.txt"], "`Con`, which Windows keeps for a device"),
        ([os.fsdecode(b"caf\xe9.txt")], "is not UTF-8"),
        (["a.txt", "A.txt"], "one file on Windows or macOS"),
        (["\u00e9.txt", "e\u0301.txt"], "one file on Windows or macOS"),
    ],
)
def test_pack_refuses_a_file_that_could_not_be_unpacked(names, cause, make_game, tmp_path):
    assert cause in refusal(make_game("", dict.fromkeys(names, "")), tmp_path)


@pytest.mark.parametrize(("name", "cause"), [("why?", "has `?`"), ("nul", "device"), (".mine", "hidden"), ("Fish-Drop", "comes with Popdrop"), ("__MACOSX", "holds no `game.yaml`")])  # fmt: skip
def test_pack_refuses_an_id_that_could_not_be_installed(name, cause, tmp_path):
    assert cause in refusal(write_game(tmp_path / name, ""), tmp_path)


def test_pack_refuses_too_many_files_and_too_many_bytes(make_game, tmp_path):
    folder = make_game("", {"large.txt": ""})
    os.truncate(folder / "large.txt", archive.MOST_UNPACKED_BYTES)
    assert "limit of 200,000,000 bytes" in refusal(folder, tmp_path)
    make_game("", {f"{number}.txt": "" for number in range(archive.MOST_FILES)})
    assert "limit of 5,000 files" in refusal(folder, tmp_path)


def test_pack_refuses_a_game_that_works_only_where_it_lies(make_game, tmp_path):
    folder = make_game("about: {logo: a.svg}", {"drawings/a.svg": ART})
    (folder / "art").symlink_to("drawings")
    assert "mine/game.yaml:1:15: Once it is packed: There is no file" in refusal(folder, tmp_path)


def test_pack_leaves_litter_out_and_takes_decomposed_names(make_game, tmp_path):
    litter = dict.fromkeys(("Icon\r", ".DS_Store", "art/._a.svg", "Thumbs.db", "why?.psd"), "")
    folder = make_game("about: {logo: \u00e9.svg}", {"art/e\u0301.svg": ART} | litter)
    assert command("pack", folder, "-o", tmp_path / "a.zip").exit_code == 0
    assert len(zipfile.ZipFile(tmp_path / "a.zip").namelist()) == 2
    assert command("install", tmp_path / "a.zip").exit_code == 0
    assert answer("check", "mine")["faults"] == []
