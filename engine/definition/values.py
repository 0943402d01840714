"""Field types with a spelling of their own: points, colours, files and names of other things."""

import json
import math
import os
import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, Field

from engine.definition.checker import Checker, worded
from engine.definition.spec import ConvertedBy
from engine.definition.tree import Fields, Items, Node, Text
from engine.faults import hint
from engine.storage.folders import bundled
from engine.storage.kinds import FONTS, PICTURES
from engine.units import Color, Point

MOST_DISTANCE = 1e6
MOST_FILE_BYTES = 32_000_000
_MOST_GUESSES = 20
_LONGEST_NAME = 200
_BRIGHTEST = 1e6  # Channels above 1 are just drawn as 1, until the graphics card overflows.

_HEX_COLOR = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d{1,2})?", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"[-+]?\d+,\d+")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class TooFarError(ValueError):
    """A point is beyond `MOST_DISTANCE`."""


def as_number(value: Any) -> int | float:
    """A finite number; whole ones become `int`, so that they print without a fraction."""
    if type(value) is int and abs(value) <= 2**53:
        return value
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        value = float(value)
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise ValueError(f"{_label(value)} needs a number, not {worded(value)}.")
    return int(value) if value == int(value) and abs(value) <= 2**53 else float(value)


def as_flag(value: Any) -> bool:
    """True or false, in any of YAML's spellings."""
    if not isinstance(value, str):
        return bool(value)
    if value.lower() not in _FLAGS:
        raise ValueError(f"{_label(value)} needs `true` or `false`, not `{value}`.")
    return _FLAGS[value.lower()]


def as_literal(node: Any) -> Any:
    """What a node means where no field declares its type. Quotes force text."""
    if isinstance(node, Fields):
        return {str(key): as_literal(value) for key, value in node.items()}
    if isinstance(node, Items):
        return [as_literal(item) for item in node]
    if not isinstance(node, Text):
        return node
    if not node.quoted and _NUMBER.fullmatch(node):
        return as_number(node)
    if not node.quoted and _DECIMAL_COMMA.fullmatch(node):
        raise ValueError(f"`{node}` has a comma. Write decimals with a point, or quote it as text.")
    if not node.quoted and node.lower() in ("true", "false", "yes", "no"):
        return as_flag(node)
    return str(node)


def as_point(value: Any) -> Point:
    """`[x, y]`."""
    if type(value) is Point and abs(value.x) + abs(value.y) <= MOST_DISTANCE:
        return Point(float(value.x), float(value.y))
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise ValueError(f"{_label(value)} needs two numbers, such as `[270, 480]`.")
    point = Point(float(as_number(value[0])), float(as_number(value[1])))
    if max(map(abs, point)) > MOST_DISTANCE:
        raise TooFarError(f"{_label(value)} is beyond the limit of {MOST_DISTANCE:,.0f} units.")
    return point


def as_color(value: Any) -> Color:
    """`#f80`, `#ff8800`, either with opacity, a CSS name, or channels from 0 to 1."""
    if isinstance(value, list | tuple) and len(value) in (3, 4):
        color = Color(*(float(as_number(channel)) for channel in value))
        if max(map(abs, color)) > _BRIGHTEST:
            raise ValueError("The channels of a colour go from 0 to 1.")
        return color
    if value == "":
        raise ValueError("This colour is empty. An unquoted `#` starts a comment: add quotes.")
    if not isinstance(value, str):
        raise ValueError(f'{_label(value)} needs a colour, such as "#ff8800" or `orange`.')
    if _HEX_COLOR.fullmatch(value):
        digits = value[1:] if len(value) > 5 else "".join(digit * 2 for digit in value[1:])
        return Color(*(channel / 255 for channel in bytes.fromhex(digits)))
    if value.lower() not in (named := _css_colors()):
        advice = hint(value, named) or ' Write one like "#ff8800" or `orange`.'
        raise ValueError(f"`{value}` is not a colour.{advice}")
    return as_color(named[value.lower()])


@cache
def _css_colors() -> dict[str, str]:
    colors: dict[str, str] = json.loads((bundled("data") / "colors.json").read_bytes())
    return colors


def declared(section: str, name: str) -> str:
    """A name that the game must declare in a section."""
    known = Checker.current().names.get(section, ())
    if name not in known:
        raise ValueError(f"There is no `{name}` in `{section}`.{hint(name, known)}")
    return str(name)


@dataclass(frozen=True)
class NameIn:
    """Validates a name of an entry of a section, or one of a few other words."""

    section: str
    also: tuple[str, ...]

    def __call__(self, name: str) -> str:
        """The name, if it is one of those."""
        return name if name in self.also else declared(self.section, name)


def name_in(section: str, also: tuple[str, ...] = ()) -> AfterValidator:
    """Annotates a text field that names an entry of a section, or is one of a few other words."""
    return AfterValidator(NameIn(section, also))


def as_meant(section: str) -> BeforeValidator:
    """Annotates a name of a built-in thing, which an author's own name may hide."""
    return BeforeValidator(
        lambda word: (
            Checker.current().meant(section, word, word) if isinstance(word, Text) else word
        )
    )


def file_in(folder: str, *suffixes: str, shipped: Path | None = None) -> ConvertedBy:
    """Annotates a field that names a file.

    It is sought beside the YAML file that names it, then in `folder` of that file's game, of
    every game in the `extends` line, and of the shared data, and last in `shipped`.
    """

    def locate(name: Any) -> Path:
        if not isinstance(name, Text) or not name:
            raise ValueError(f"{_label(name)} needs the name of a file.")
        relative = Path(name.replace("\\", "/"))
        if relative.suffix.lower() not in suffixes:
            endings = " or ".join(filter(None, (", ".join(suffixes[:-1]), suffixes[-1])))
            raise ValueError(f"{name.label} needs a file that ends in {endings}.")
        checker, sought = Checker.current(), (name.place.file, folder, str(name))
        if sought not in checker.found:
            checker.found[sought] = seek(relative, name.place.file, checker.roots)
        return checker.found[sought]

    def seek(relative: Path, source: Path, roots: list[Path]) -> Path:
        roots = sorted(roots, key=lambda root: not source.is_relative_to(root))
        for spelled in (_spelled(root, Path(folder)) for root in roots):
            if spelled.name != folder and (spelled / relative).exists():
                raise ValueError(f"The folder `{spelled.name}` must be `{folder}`, in lower case.")
        extra = [shipped] if shipped else []
        shelves = [source.parent, *(root / folder for root in roots), *extra]
        return find_file(relative, shelves, within=[*roots, *extra])

    return ConvertedBy(locate)


def find_file(relative: Path, shelves: list[Path], within: list[Path]) -> Path:
    """The first shelf's copy of a file. A game reads nothing outside the folders given.

    Case must match on every system, so that a game works wherever it is sent.
    """
    name = relative.as_posix()
    missed_in: list[Path] = []
    if "\0" in name:
        raise ValueError("This cannot be the name of a file.")
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"This file's name is over the limit of {_LONGEST_NAME} characters.")
    for shelf in shelves:
        path = _spelled(shelf, relative)
        real = Path(os.path.realpath(path))
        inside = (real.parts[: len(root.parts)] == root.parts for root in within)
        if PureWindowsPath(name).anchor or not any(inside):
            raise ValueError(f"`{name}` is outside the game's folder.")
        if not real.is_file():
            missed_in.append(real.parent)
        elif _plain(actual := path.relative_to(shelf).as_posix()) != _plain(name):
            raise ValueError(f"The file is called `{actual}`: upper and lower case must match.")
        elif any(part.startswith(".") and part != ".." for part in relative.parts):
            raise ValueError(f"`{name}` is hidden, and would not be packed. Rename it.")
        elif real.stat().st_size > MOST_FILE_BYTES:
            raise ValueError(f"`{name}` is over the limit of {MOST_FILE_BYTES:,} bytes.")
        else:
            return real
    neighbours = (file for folder in missed_in for file in _listing(folder).names)
    files = (
        (relative.parent / f).as_posix() for f in neighbours if "." in f and f != relative.name
    )
    # Each guess looks at every file, and after so many faults nobody needs one.
    advice = hint(name, files) if len(Checker.current().faults) < _MOST_GUESSES else ""
    raise ValueError(f"There is no file `{name}`.{advice}")


def _spelled(shelf: Path, relative: Path) -> Path:
    """A path as the disk spells it, whatever its case and however its accents are composed."""
    path = shelf
    for part in relative.parts:
        names, folded = _listing(path)
        path /= part if part in names else folded.get(_plain(part).casefold(), part)
    return path


class _Listing(NamedTuple):
    names: Collection[str]
    folded: dict[str, str]


def _listing(folder: Path) -> _Listing:
    """Made once for each check."""
    listings = Checker.current().listings
    if folder not in listings:
        names: dict[str, None] = {}
        with suppress(OSError):
            names = dict.fromkeys(os.listdir(folder))  # noqa: PTH208 (much quicker than paths)
        listings[folder] = _Listing(
            names, {_plain(name).casefold(): name for name in reversed(names)}
        )
    listing: _Listing = listings[folder]
    return listing


def _plain(name: str) -> str:
    return unicodedata.normalize("NFC", name)


def _one_or_more(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


def _label(value: object) -> str:
    return value.label if isinstance(value, Node) else "This"


OneOrMore = BeforeValidator(_one_or_more)
"""Annotates a list field that also takes a single item."""

Position = Annotated[Point, ConvertedBy(as_point)]
Paint = Annotated[Color, ConvertedBy(as_color)]
Seconds = Annotated[float, Field(ge=0, le=1e9)]
Length = Annotated[float, Field(ge=0, le=MOST_DISTANCE)]
Fraction = Annotated[float, Field(ge=0, le=1)]
Untyped = Annotated[Any, ConvertedBy(as_literal), "any value"]
PrefabName = Annotated[str, name_in("prefabs")]
Tag = Annotated[str, as_meant("tags"), name_in("tags")]
VariableName = Annotated[str, name_in("variables")]
PictureFile = Annotated[Path, file_in("art", *PICTURES)]
FontFile = Annotated[Path, file_in("fonts", *FONTS)]
ShaderFile = Annotated[Path, file_in("shaders", ".glsl", shipped=bundled("shaders") / "backdrops")]
