"""Anchors, aliases and merge keys mean what they do in any YAML reader."""

import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from engine.definition.yaml_reader import parse_tree
from engine.loading.game import Game
from popdrop.tools.check import faults_of
from tests.kit import answer, messages, write_game


@pytest.mark.parametrize(
    "text",
    [
        "a: &x {b: c}\nd: *x",
        "a: &x word\nb: [*x, *x]\n*x : c",
        "a: &x [b, c]\nd: {e: *x}",
        "a: &x\n  b: c\n  d: e\nf:\n  <<: *x\n  d: own",
        "a: &x {b: c, d: e}\nf: {d: own, <<: *x}",
        "a: &x {b: first}\nc: &y {b: second, d: e}\nf: {<<: [*x, *y]}",
        "a: &x {b: {c: d}}\nf: {<<: *x, b: {g: shallow}}",
        "a: &x {b: c}\nd: &y {<<: *x, e: f}\ng: [{<<: *y}]",
        "a: {<<: {b: c}}\nd: {'<<': {e: f}}",
        "<<: &x {a: b}\nc: *x",
    ],
)
def test_the_tree_is_what_pyyaml_loads(text):
    assert parse_tree(text, Path("a.yaml")) == yaml.safe_load(text)


def test_an_alias_means_the_latest_anchor_of_its_name():
    tree = parse_tree("a: &x b\nc: &x [&x d]\ne: *x", Path("a.yaml"))
    assert tree["e"] == "d"


def test_a_game_with_aliases_is_the_game_written_out(tmp_path):
    ball = "{radius: 20, sphere: {color: red}}"
    short = f"prefabs: {{a: &ball {ball}, b: *ball, c: {{<<: *ball, radius: 9}}}}"
    long = f"prefabs: {{a: {ball}, b: {ball}, c: {ball.replace('20', '9')}}}"
    folders = write_game(tmp_path / "a", short), write_game(tmp_path / "b", long)
    assert messages(folders[0]) == []
    assert Game(folders[0]).fingerprint == Game(folders[1]).fingerprint


def test_a_scenario_can_repeat_a_step(tmp_path):
    (tmp_path / "a.yaml").write_text("game: hex-garden\nsteps: [&rest {wait: 1}, *rest]")
    assert answer("test", tmp_path / "a.yaml")["ticks"] == 120


def test_a_fault_inside_an_aliased_block_is_reported_once_at_its_line(make_game):
    folder = make_game("""
        prefabs:
          a: &ball
            sphere: {color: red}
            radius: wide
          b: *ball
          c: {<<: *ball, angle: 3}
    """)
    [fault] = faults_of(str(folder))
    assert (fault.place.line, fault.place.column) == (4, 13)


def test_a_word_that_is_wrong_only_where_it_is_aliased_is_reported_there(make_game):
    [fault] = faults_of(str(make_game("prefabs:\n  a: {title: &t red}\n  b: {radius: *t}")))
    assert fault.place.line == 3
    assert fault.message.startswith("`radius` needs a number")


def test_the_rows_of_an_anchored_map_keep_their_lines(make_game):
    text = (
        "extends: bubble-shooter\nlevels:\n  x:\n    map: &m |\n      R R\n      %\n  y: {map: *m}"
    )
    assert {fault.place.line for fault in faults_of(str(make_game(text)))} == {6}


def tower(first, step, height):
    return "\n".join([f"a0: &a0 {first}", *(f"a{n + 1}: &a{n + 1} {step.replace('*', f'*a{n}')}" for n in range(height))])  # fmt: skip


REFUSED = {
    "bomb": (tower("x", "[*, *, *, *, *, *, *, *, *]", 12), 7, "limit of 100,000 values"),
    "bomb of empty lists": (tower("[]", "[*, *, *, *, *, *, *, *, *]", 12), 7, "limit of 100,000 values"),
    "bomb of merges": (tower("{}", "{a: {<<: *}, b: {<<: [*, *]}}", 25), 16, "limit of 100,000 values"),
    "long text": (tower("x" * 900_000, "[*, *, *, *, *]", 1), 2, "4,000,000 characters"),
    "deep": (tower("x", "[[[[[[[[[[*]]]]]]]]]]", 9), 7, "nested more than 60 deep"),
    "recursive": ("a: &x\n  b: [*x]", 2, "`*x` is inside `&x`"),
    "recursive merge": ("a: &x\n  <<: *x", 2, "`*x` is inside `&x`"),
    "too early": ("a: *x\nb: &x c", 1, "no anchor `&x` further up"),
    "merged word": ("a: &x b\nc: {<<: *x}", 2, "`<<` takes a map"),
    "merged words": ("a: &x {}\nc: {<<: [*x, b]}", 2, "`<<` takes a map"),
}  # fmt: skip


@pytest.mark.parametrize(("text", "line", "cause"), REFUSED.values(), ids=REFUSED)
def test_an_alias_that_cannot_be_followed_is_a_fault_of_its_line(text, line, cause, make_game):
    [fault] = faults_of(str(make_game(text)))
    assert cause in fault.message
    assert fault.place.line == line


def test_no_decoder_is_imported_until_a_file_is_read():
    modules = "popdrop.app.application, popdrop.tools.check, systems.audio.soundtrack, systems.render.renderer"
    code = f"import sys, {modules}; print({{'yaml', 'PIL', 'resvg_py', 'soundfile'}} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True, cwd=Path(__file__).parents[2]) == "set()\n"  # fmt: skip
