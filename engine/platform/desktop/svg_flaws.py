"""What browsers and editors show of an SVG, but resvg leaves out or draws wrongly."""

import re
from pathlib import Path

from engine.faults import Fault, Place

_UNDRAWN = {
    r"<(\w+:)?(text|flowRoot)\b": "Text in an SVG is not drawn. Convert it to paths.",
    r"\bvar\(\s*--": "CSS variables in an SVG are not read. Write their values in their place.",
    r"\bcalc\(": "`calc()` in an SVG is not read. Write its result.",
    r"\b((ok)?(lab|lch)|hwb|color|color-mix|light-dark)\(|\b(rgb|hsl)a?\([^()]{0,60}(/|deg)": (
        "This way to write a colour comes out black in an SVG. Write it like #ff8800."
    ),
    r"@(media|supports|container|layer)\b|:(not|is|where|has|nth-[\w-]{1,20})\(": (
        "This CSS rule is skipped in an SVG. Use plain classes or attributes."
    ),
    r"@import\b|\b(fill|stroke|filter|mask|clip-path)\s*[:=][\s\"']*url\((?![\s\"']*(&\w+;)?#)": (
        "An SVG's styles are not read from other files. Put them in this one."
    ),
    r"clip-path\s*[:=][\s\"']*(circle|ellipse|inset|polygon|path)\(": (
        "A CSS shape does not clip in an SVG. Use a `clipPath`."
    ),
    r"(?<![\w-])transform\s*:[^;\"'}<]{0,200}\d(px|deg|turn|%)": (
        "A CSS transform with units is skipped in an SVG. Use the attribute `transform`."
    ),
    r"non-scaling-stroke": "`non-scaling-stroke` is ignored in an SVG. Convert strokes to paths.",
    r"(?i)<(mesh(gradient)?|hatch)\b": "Meshes and hatches in an SVG are not drawn.",
    # With `requiredExtensions` it is an editor's own data, and the drawing follows it.
    r"<foreignObject\b(?![^<>]*requiredExtensions)": "HTML in an SVG is not drawn.",
    r"<(animate\w*|set|script)[\s>]|@keyframes\b": "An SVG is drawn still: nothing in it runs.",
}
_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)


def svg_flaws(path: Path, text: str) -> list[Fault]:
    """A warning at the first use of each such feature."""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return [
        Fault(message, Place(path, text.count("\n", 0, found.start()) + 1), warning=True)
        for pattern, message in _UNDRAWN.items()
        if (found := re.search(pattern, text))
    ]
