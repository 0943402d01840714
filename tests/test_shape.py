"""The shape of the source that import-linter cannot see."""

import ast
import re
from pathlib import Path

TOP = Path(__file__).parents[1]


def imports_of(file):
    nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
    plain = {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    taken = (node for node in nodes if isinstance(node, ast.ImportFrom))
    return plain | {f"{node.module}.{alias.name}" for node in taken for alias in node.names}


def modules_that_say(pattern):
    files = (
        file for package in ("components", "systems") for file in (TOP / package).rglob("*.py")
    )
    return {
        ".".join(file.relative_to(TOP).with_suffix("").parts)
        for file in files
        if re.search(pattern, file.read_text("utf-8"), re.MULTILINE)
    }


def test_every_module_that_declares_a_part_is_listed():
    assert modules_that_say(r'^class .*name="\w|^@function') | {
        "engine.expression.lists",
        "engine.expression.noise",
    } == imports_of(TOP / "systems/parts.py")


def test_every_module_with_a_painter_is_listed():
    assert modules_that_say("^@?paints") - imports_of(TOP / "systems/render/layers.py") == set()
