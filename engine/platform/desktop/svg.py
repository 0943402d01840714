"""Makes an SVG safe for resvg, which would read any file that is named in it.

The XML is parsed and written anew, so resvg sees only what has been looked at here.
"""

import base64
import re
from collections import Counter
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.parsers import expat

from PIL import ExifTags

from engine.definition.reading import MOST_BYTES
from engine.definition.tree import MOST_DEPTH
from engine.faults import FaultError, Place
from engine.platform.desktop.bitmaps import FORMAT_NAMES, opened, upright_rgba

MOST_EMBEDDINGS = 4

_OTHER_FILES = "An SVG may not refer to other files. Embed what it needs."
_PICTURES = ("image", "feImage")
_BORROWERS = ("use", "linearGradient", "radialGradient", "pattern", "filter", "textPath", "tref")
_FRAGMENT = re.compile(r"#[^/\\]*")
_ENTITY = re.compile(r"&([^#&;\s][^&;\s]*);")
_XML_ENTITIES = dict.fromkeys(("amp", "lt", "gt", "quot", "apos"), 1)
_ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})


def self_contained(text: str, path: Path, embeddings: int = 0, depth: int = 0) -> str:
    """The same drawing with its entities spelled out, and with no way to another file."""
    parser = expat.ParserCreate("utf-8")
    writer = _Writer(text, path, embeddings, depth)
    parser.EntityDeclHandler = writer.declare
    parser.StartElementHandler, parser.EndElementHandler = writer.enter, writer.leave
    parser.CharacterDataHandler = writer.characters
    skipped = text.count("\n", 0, len(text) - len(text.lstrip()))
    try:
        parser.Parse(text.strip().encode(), True)
    except (expat.ExpatError, ValueError, OSError, FaultError) as error:
        place = Place(path, skipped + parser.CurrentLineNumber)
        if isinstance(error, FaultError):
            raise FaultError.at(place, error.faults[0].message) from error
        cause = expat.ErrorString(error.code) if isinstance(error, expat.ExpatError) else error
        raise FaultError.at(place, f"This picture cannot be read: {cause}.") from error
    return "".join(writer.parts)


class _Writer:
    """Writes what the parser reads."""

    def __init__(self, text: str, path: Path, embeddings: int, depth: int) -> None:
        self.parts: list[str] = []
        self._path, self._embeddings, self._depth = path, embeddings, depth
        self._uses = Counter(_ENTITY.findall(text))
        self._sizes = dict(_XML_ENTITIES)
        self._expanded = self._read = 0

    def declare(self, name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """Works out what an entity will grow to, before the parser spends memory on it."""
        if value is None:
            raise FaultError.at(None, _OTHER_FILES)
        inner = _ENTITY.findall(value)
        if unknown := next((used for used in inner if used not in self._sizes), None):
            raise ValueError(f"the entity `{name}` uses `{unknown}`, which is not declared above")
        size = len(value) + sum(self._sizes[used] for used in inner)
        self._sizes[name] = max(size, self._sizes.get(name, 0))
        self._expanded += size * max(1, self._uses[name])
        if self._expanded > MOST_BYTES:
            raise ValueError(f"its entities expand to over the limit of {MOST_BYTES:,} characters")

    def enter(self, tag: str, attributes: dict[str, str]) -> None:
        self._depth += 1
        if self._depth > MOST_DEPTH:
            raise ValueError(f"it is nested more than {MOST_DEPTH} deep")
        self.parts.append(f"<{tag}")
        for name, value in attributes.items():
            self._count(len(name) + len(value))
            is_reference = name.rpartition(":")[2] == "href"
            kept = self._reference(tag.rpartition(":")[2], value.strip()) if is_reference else value
            if kept is not None:
                self.parts.append(f' {name}="{kept.translate(_ESCAPES)}"')
        self.parts.append(">")

    def leave(self, tag: str) -> None:
        self._depth -= 1
        self.parts.append(f"</{tag}>")

    def characters(self, text: str) -> None:
        self.parts.append(text.translate(_ESCAPES))

    def _count(self, characters: int) -> None:
        """A declared default is repeated on every element of its kind."""
        self._read += characters
        if self._read > 2 * MOST_BYTES:
            raise ValueError(f"it expands to over the limit of {2 * MOST_BYTES:,} characters")

    def _reference(self, tag: str, target: str) -> str | None:
        """What to keep of an `href`. That of a link or of metadata changes nothing in a drawing."""
        if tag not in (*_PICTURES, *_BORROWERS) or not target:
            return None
        if _FRAGMENT.fullmatch(target):
            return target
        header, comma, payload = target.partition(",")
        if not (comma and header.lower().startswith("data:")):
            raise FaultError.at(None, _OTHER_FILES)
        content = unquote_to_bytes(payload)
        if header.lower().endswith("base64"):
            content = base64.b64decode(content + b"==")  # Padding may be left out.
        kind, content = self._embedded(content)
        return f"data:{kind};base64,{base64.b64encode(content).decode()}"

    def _embedded(self, content: bytes) -> tuple[str, bytes]:
        """The true media type of an embedded picture, which editors often get wrong."""
        if image := opened(BytesIO(content)):
            with image:
                if image.format in ("PNG", "GIF", "WEBP"):
                    return f"image/{image.format.lower()}", content
                turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
                if image.format in ("JPEG", "MPO") and image.mode != "CMYK" and not turned:
                    return "image/jpeg", content
                upright_rgba(image).save(png := BytesIO(), "PNG", compress_level=1)
                return "image/png", png.getvalue()
        if b"<svg" not in content:
            raise ValueError(f"what it embeds is not a {FORMAT_NAMES} picture")
        if self._embeddings >= MOST_EMBEDDINGS:
            raise ValueError(f"SVGs are embedded in each other more than {MOST_EMBEDDINGS} deep")
        text = content.decode("utf-8-sig")
        inner = self_contained(text, self._path, self._embeddings + 1, self._depth)
        self._count(len(inner))
        return "image/svg+xml", inner.encode()
