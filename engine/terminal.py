"""Keeps a stranger's text from acting on the terminal that shows it."""

import re

_ACTIVE = re.compile(
    r"[\x00-\x1f\x7f-\x9f"  # Escape codes, line ends and bells.
    r"\u2028\u2029"  # Unicode's own line ends.
    r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # These reorder what is around them.
    r"\ud800-\udfff]"  # The bytes of a file's name that are not text.
)


def plain(text: str) -> str:
    r"""Text on one line, with each character that a terminal would obey spelled out, as `\x1b`."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
