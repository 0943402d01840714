"""Changes to YAML text touch only what they are about."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from popdrop.editor.splices import exchange, put, remove, rename
from popdrop.editor.wording import Picture, meaning

TEXT = """\
# Levels é
levels:
  a:   # the first
    moves:   20   # tight
    goals: {red: 1,   blue: 2}
    map: &m |
      R   Gw  .
       B  .

  b:
    place:
      - {prefab: [x], at: [1.0, 2]}   # one
      - prefab: y
        at: [3, 4]
  c:
  d: {map: *m}
# The end
"""
ROWS = (("R", "Gw", "."), ("B", "."))
A, B = ("levels", "a"), ("levels", "b", "place")
PLACED = [{"prefab": "x", "at": [1, 2]}, {"prefab": "y", "at": [3, 4]}]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("splice", "arguments", "old", "new"),
    [
        (put, ((*A, "moves"), 20.0), "", ""),
        (put, ((*A, "map"), Picture(ROWS)), "", ""),
        (put, (B, PLACED), "", ""),
        (put, ((*A, "moves"), 7), "20   #", "7   #"),
        (put, ((*A, "goals"), {"blue": 2, "no": 3}), "red: 1,   blue: 2", 'blue: 2, "no": 3'),
        (put, ((*A, "map"), Picture((("Rw", "G", "."), ROWS[1]))), "R   Gw  .", "Rw  G   ."),
        (put, ((*A, "map"), Picture(ROWS[:1])), "\n       B  .", ""),
        (put, ((*A, "map"), Picture((*ROWS, *ROWS))), "B  .\n", "B  .\n      R Gw .\n       B .\n"),
        (put, ((*A, "tip"), "Mind: it"), "B  .\n", 'B  .\n    tip: "Mind: it"\n'),
        (put, (B, [PLACED[0] | {"at": [1, 5]}, PLACED[1]]), "[1.0, 2]", "[1.0, 5]"),
        (put, (B, PLACED[1:]), "      - {prefab: [x], at: [1.0, 2]}   # one\n", ""),
        (put, (B, [*PLACED, {"prefab": "z"}]), "[3, 4]\n", "[3, 4]\n      - {prefab: z}\n"),
        (put, (("levels", "c", "map"), Picture(ROWS, True)), "  c:\n", "  c:\n    map: |\n      R Gw .\n       B .\n"),
        (put, (("levels", "d", "map"), Picture(ROWS[1:])), "*m}", '"B .\\n"}'),
        (put, (("x", "y"), True), "*m}\n", "*m}\n\nx:\n  y: true\n"),
        (remove, ((*B, 1, "prefab"),), "prefab: y\n        at", "at"),
        (remove, (("levels", "c"),), "  c:\n", ""),
        (rename, (A, "first"), "  a:", "  first:"),
        (exchange, (("levels",), "c", "d"), "  c:\n  d: {map: *m}", "  d: {map: *m}\n  c:"),
    ],
)  # fmt: skip
def test_only_what_differs_is_rewritten(splice, arguments, old, new, newline):
    expected = TEXT.replace(old, new, 1).replace("\n", newline)
    assert splice(TEXT.replace("\n", newline), *arguments) == expected


KEYS = st.sampled_from(["a", "b", "c", "*", "é"])
SCALARS = st.integers(-9, 9) | st.booleans() | st.text("ab #:,[{'\"-é ", min_size=1, max_size=5)
VALUES = st.recursive(SCALARS, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3), max_leaves=8)  # fmt: skip


@given(st.lists(VALUES, min_size=2, max_size=4), st.sampled_from([True, False, None]))
def test_any_value_put_over_any_other_reads_back_and_leaves_its_neighbours(values, flow):
    first, *later = values
    body = yaml.safe_dump({"it": first}, default_flow_style=flow, allow_unicode=True)
    body = body.strip()[1:-1] + "\n" if body.startswith("{") else body
    text = f"before:  1   # one\n{body}after: [2]"
    for value in later:
        text = put(text, ("it",), value)
        assert (
            meaning(yaml.load(text, yaml.BaseLoader)["it"] or []) == meaning(value) or value == {}
        )
        assert text.startswith("before:  1   # one\nit:")
        assert text.endswith("\nafter: [2]")
