"""Turns the files of `shaders/` into programs."""

import re
from pathlib import Path

from engine.definition.reading import read_text
from engine.faults import FaultError, Place
from engine.platform.graphics import Graphics, Program, ShaderError, Source
from engine.storage.folders import bundled

_INCLUDE = re.compile(r'^#include "(parts/\w+\.glsl)"', re.MULTILINE)
_INPUT = re.compile(r"^in (?:float|vec(\d)) (\w+);", re.MULTILINE)
_GUEST_LINES = 100_000  # A guest's lines are numbered from here, to tell its errors from ours.


def source_of(name: str) -> str:
    """A file of `shaders/`, with the parts that it includes."""
    source = read_text(bundled("shaders") / f"{name}.glsl")
    return _INCLUDE.sub(lambda line: read_text(bundled("shaders") / line[1]), source)


def program_from(
    gl: Graphics,
    name: str,
    guest: Path | None = None,
    *,
    blends: bool = True,
    for_web: bool = False,
) -> Program:
    """Compiles a file of `shaders/`. A second word in the name is defined for it.

    One file holds both stages, under `#ifdef VERTEX` and `#ifdef FRAGMENT`. Its inputs, one a
    line, are the columns of its mesh, and those named `i_...` the columns of its instances. A
    `guest` file, which a game brings, is appended to the fragment stage.
    """
    name, _, variant = name.partition(" ")
    text = f"#define {variant or 'WHOLE'}\n{source_of(name)}"
    inputs = {column: int(size or 1) for size, column in _INPUT.findall(text)}
    source = Source(
        vertex=f"#define VERTEX\n{text}",
        fragment=f"#define FRAGMENT\n{text}{_appended(guest) if guest else ''}",
        corner_inputs={k: size for k, size in inputs.items() if not k.startswith("i_")},
        instance_inputs={k: size for k, size in inputs.items() if k.startswith("i_")},
        blends=blends,
        for_web=for_web,
    )
    try:
        return gl.program(source)
    except ShaderError as error:
        if guest is None:
            raise
        verdict = "is not valid GLSL ES 3.00, which browsers need" if for_web else "fails"
        raise _guest_fault(guest, str(error), verdict) from error


def _appended(guest: Path) -> str:
    text = read_text(guest)
    if found := re.search(r"#\s*include|\0", text):  # moderngl would act on it.
        place = Place(guest, text.count("\n", 0, found.start()) + 1)
        raise FaultError.at(place, "This shader fails: it must be one file of plain text.")
    return f"\n#line {_GUEST_LINES + 1}\n{text}"


def _guest_fault(guest: Path, log: str, verdict: str) -> FaultError:
    complaint = next((line for line in log.splitlines() if "error" in line.lower()), log)
    number = re.search(r"[:(](\d{6})\b", complaint)
    line = max(1, int(number[1]) - _GUEST_LINES) if number else 1
    text = "".join(read_text(guest).splitlines()[line - 1 : line])
    cause = re.sub(r"^.*?error\b[^:]*:\s*", "", complaint, flags=re.IGNORECASE).strip()
    return FaultError.at(Place(guest, line, 1, len(text), text), f"This shader {verdict}: {cause}")
