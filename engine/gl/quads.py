"""Shader programs, and those that draw instanced quads, which is nearly all of a frame."""

import re
from pathlib import Path
from typing import Any

import moderngl
import numpy as np

from engine.definition.tree import read_text
from engine.faults import FaultError, Place
from engine.storage.folders import bundled
from engine.transform import Floats

_INCLUDE = re.compile(r'^#include "(parts/\w+\.glsl)"', re.MULTILINE)
_ATTRIBUTE = re.compile(r"^in vec4 (i_\w+);", re.MULTILINE)
_GUEST_LINES = 100_000  # A guest's lines are numbered from here, to tell its errors from ours.


def source_of(name: str) -> str:
    """A file of `shaders/`, with the parts that it includes."""
    source = read_text(bundled("shaders") / f"{name}.glsl")
    return _INCLUDE.sub(lambda line: read_text(bundled("shaders") / line[1]), source)


def program_from(gl: moderngl.Context, name: str, guest: Path | None = None) -> moderngl.Program:
    """Compiles a file of `shaders/`. A second word in the name is defined for it.

    One file holds both stages, under `#ifdef VERTEX` and `#ifdef FRAGMENT`. A `guest` file,
    which a game brings, is appended to the fragment stage.
    """
    name, _, variant = name.partition(" ")
    source = f"#define {variant or 'WHOLE'}\n{source_of(name)}"
    fragment = f"#version 330 core\n#define FRAGMENT\n{source}"
    if guest:
        text = read_text(guest)
        if found := re.search(r"#\s*include|\0", text):  # moderngl would act on it.
            place = Place(guest, text.count("\n", 0, found.start()) + 1)
            raise FaultError.at(place, "This shader fails: it must be one file of plain text.")
        fragment += f"\n#line {_GUEST_LINES + 1}\n{text}"
    try:
        return gl.program(f"#version 330 core\n#define VERTEX\n{source}", fragment)
    except moderngl.Error as error:
        if guest is None:
            raise
        raise _guest_fault(guest, str(error)) from error


def set_uniforms(program: moderngl.Program, uniforms: dict[str, Any]) -> None:
    """Gives a program those of the values that it uses."""
    for name, value in uniforms.items():
        if isinstance(member := program.get(name, None), moderngl.Uniform):
            member.value = value


class Quads:
    """A program whose `in vec4 i_...` inputs are the columns of its instances."""

    def __init__(self, gl: moderngl.Context, name: str, guest: Path | None = None) -> None:
        self._program = program_from(gl, name, guest)
        columns = _ATTRIBUTE.findall(source_of(name.split()[0]))
        used = [column for column in columns if self._program.get(column, None)]
        layout = " ".join("4f" if column in used else "16x" for column in columns)
        self._buffer = gl.buffer(reserve=16 * len(columns), dynamic=True)
        self._array = gl.vertex_array(self._program, [(self._buffer, f"{layout}/i", *used)])

    def size_of(self, uniform: str) -> int | None:
        """How many numbers a uniform takes, if the program uses it. 0 if they are not floats."""
        if not isinstance(member := self._program.get(uniform, None), moderngl.Uniform):
            return None
        plain = vars(member)["fmt"].endswith("f") and member.array_length == 1
        return member.dimension if plain else 0

    def draw(self, instances: Floats, **uniforms: Any) -> None:
        """Draws a quad for each row, in one call."""
        set_uniforms(self._program, uniforms)
        packed = np.ascontiguousarray(instances, np.float32)
        self._buffer.orphan(packed.nbytes)
        self._buffer.write(packed)
        self._array.render(moderngl.TRIANGLE_STRIP, vertices=4, instances=len(instances))

    def release(self) -> None:
        """Frees the GL objects."""
        for resource in (self._array, self._buffer, self._program):
            resource.release()


def _guest_fault(guest: Path, log: str) -> FaultError:
    complaint = next((line for line in log.splitlines() if "error" in line.lower()), log)
    number = re.search(r"[:(](\d{6})\b", complaint)
    line = max(1, int(number[1]) - _GUEST_LINES) if number else 1
    text = "".join(read_text(guest).splitlines()[line - 1 : line])
    cause = re.sub(r"^.*?error\b[^:]*:\s*", "", complaint, flags=re.IGNORECASE).strip()
    return FaultError.at(Place(guest, line, 1, len(text), text), f"This shader fails: {cause}")
