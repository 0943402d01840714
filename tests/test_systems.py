"""What differs from one operating system to the next: advice, files in use, paths and wheels."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from engine.advice import command_line, to_install
from engine.storage import files
from scripts import bootstrap
from scripts.bootstrap import PINS, ROOT, spell_out_paths


@pytest.mark.parametrize(("system", "word", "typed"), [("linux", "my game", "'my game'"), ("win32", "C:\\José\\jar", "C:\\José\\jar"), ("win32", "Tom's game", '"Tom\'s game"'), ("win32", "a&b", '"a&b"'), ("win32", "C:\\my games\\", '"C:\\my games\\\\"')])  # fmt: skip
def test_a_printed_command_is_quoted_for_its_system(system, word, typed, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    assert command_line("popdrop", "play", word) == f"popdrop play {typed}"


@pytest.mark.parametrize(("system", "manager", "advice"), [("linux", "apt", "apt install libportaudio2"), ("linux", "dnf", "dnf install portaudio"), ("linux", "nix", ""), ("darwin", "apt", ""), ("win32", "apt", "")])  # fmt: skip
def test_advice_names_only_the_package_manager_that_is_there(system, manager, advice, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(shutil, "which", lambda program: program == manager)
    assert to_install("portaudio").partition("sudo ")[2] == advice


@pytest.mark.parametrize(("system", "said"), [("linux", "PortAudio is missing from this system. To install it: sudo dnf install portaudio\n"), ("win32", "")])  # fmt: skip
def test_the_set_up_gives_the_same_advice(system, said, monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(shutil, "which", lambda program: program == "dnf")
    bootstrap._install_packages(["libportaudio2"])
    assert capsys.readouterr().err == said


def test_only_one_module_quotes_commands_and_names_package_managers():
    sources = (
        file for top in ("popdrop", "systems", "engine") for file in (ROOT / top).rglob("*.py")
    )
    found = [f.name for f in sources if re.search(r"shlex|\bapt\b", f.read_text("utf-8"))]
    assert found == ["advice.py"]


def test_a_write_waits_for_a_file_that_windows_holds(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 3, Path.replace

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    (save := tmp_path / "save").write_text("old")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(Path, "replace", held)
    files.write_atomically(save, b"new", keep_old_as=tmp_path / "previous")
    assert {f.name: f.read_text() for f in tmp_path.iterdir() if f.is_file()} == {"save": "new", "previous": "old"}  # fmt: skip


def test_the_path_of_a_clone_is_read_alike_in_every_locale(tmp_path):
    (clone := tmp_path / "José Á").mkdir()
    (packages := tmp_path / "lib" / "python3" / "site-packages").mkdir(parents=True)
    (packages / "_editable_impl_popdrop.pth").write_text(f"{clone}\n" * 2, "utf-8")
    spell_out_paths(tmp_path)
    assert (packages / "_editable_impl_popdrop.pth").read_bytes().isascii()
    code = f"import site, sys; site.addsitedir({str(packages)!r}); print(ascii(sys.path[-1]))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ascii(
        str(clone)
    )


SYSTEMS = {
    "macosx_13_0_x86_64": {"sys_platform": "darwin", "platform_machine": "x86_64"},
    "macosx_13_0_arm64": {"sys_platform": "darwin", "platform_machine": "arm64"},
    "win_amd64": {"sys_platform": "win32", "platform_machine": "AMD64"},
}


def meant_for(system, lines):
    """pip reads markers as on this machine, whatever it downloads for."""
    requirements = (Requirement(line) for line in lines if not line.startswith("#"))
    return [f"{r.name}{r.specifier}" for r in requirements if not r.marker or r.marker.evaluate(SYSTEMS[system])]  # fmt: skip


@pytest.mark.long
@pytest.mark.parametrize("python", ["3.11", "3.12", "3.13", "3.14"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_player_needs_no_compiler(system, python, tmp_path):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = meant_for(
        system, [*project["dependencies"], *project["optional-dependencies"]["desktop"]]
    )
    if (system, python) == ("macosx_13_0_x86_64", "3.14"):  # It has no wheel, as the set-up says.
        wanted = [name for name in wanted if not name.startswith("moderngl")]
    (pins := tmp_path / "pins.txt").write_text(os.linesep.join(meant_for(system, PINS.read_text().splitlines())))  # fmt: skip
    target = ["--platform", system, "--python-version", python, "--only-binary=:all:"]
    line = [sys.executable, "-m", "pip", "download", "-q", *target, "-c", pins, "-d", tmp_path / "wheels", *wanted]  # fmt: skip
    result = subprocess.run(line, capture_output=True, text=True, timeout=600)
    shutil.rmtree(tmp_path / "wheels", ignore_errors=True)
    assert result.returncode == 0, result.stderr[-500:]
