"""Warns of text that would not be drawn as it is written."""

import unicodedata
from collections.abc import Iterator

from engine.definition.checker import Checker
from engine.definition.tree import Text
from engine.faults import Fault
from engine.gl.font import Typeface
from popdrop.tools.lint import maps_in, words_in

_SHOWN_KEYS = ("text", "title", "blurb", "help")
_GLYPHS_LISTED = 5


def lettering_flaws(checker: Checker, *, only_variables: bool = False) -> Iterator[Fault]:
    """Missing glyphs and right-to-left text in the level that a checker has seen."""
    written, typeface = checker.written, _typeface(checker)
    if only_variables:
        written = {"variables": written.get("variables")}
    shown = [written.get("title"), written.get("tables"), written.get("variables")]
    parts = maps_in([written.get(name) for name in ("about", "prefabs", "rules", "widgets")])
    shown += (part[key] for part in parts for key in _SHOWN_KEYS if key in part)
    for text in words_in(shown):
        if lacking := typeface.lacks(text):
            listed, more = lacking[:_GLYPHS_LISTED], len(lacking) - _GLYPHS_LISTED
            glyphs = ", ".join(f"`{glyph}` (U+{ord(glyph):04X})" for glyph in listed)
            glyphs += f" and {more} more" if more > 0 else ""
            message = f"The font has no glyph for {glyphs}. Bring a `font`, or use a picture."
            yield Fault(message, text.place, warning=True)
        if _runs_right_to_left(text):
            message = "Right-to-left text is drawn backwards, and not joined. Use a picture."
            yield Fault(message, text.place, warning=True)


def _typeface(checker: Checker) -> Typeface:
    """Found through what is written, because a level with faults has no definition."""
    for name in words_in(checker.written.get("font")):
        return Typeface.led_by(checker.found.get((name.place.file, "fonts", str(name))))
    return Typeface()


def _runs_right_to_left(text: Text) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
