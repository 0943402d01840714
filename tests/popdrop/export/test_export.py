"""The commands `export` and `serve`, and what is baked."""

import json
import shutil
import subprocess
import urllib.error
import urllib.request
from zipfile import ZipFile

import pytest

from engine.definition.packed import packed, unpacked
from engine.definition.reading import read_text, read_tree
from engine.definition.tree import Fields, Items
from engine.storage.folders import bundled
from popdrop.export.target import RECEIPT, write_site
from tests.kit import POPDROP, answer, command, process, with_plugins, write_game

LAX_SHADER = (
    "vec3 backdrop(vec2 at, float time) {\n    float half_way = 1;\n    return vec3(half_way);\n}"
)


def test_an_export_names_no_other_origin_and_carries_licences_and_no_physics(export):
    folder = export("garden", "hex-garden")
    own = [folder / "index.html", folder / "sw.js", *folder.glob("page-*/*.js")]
    assert [file.name for file in own if "://" in file.read_text("utf-8")] == []
    licences = (folder / "licences.txt").read_text("utf-8")
    assert [name for name in ("Pyodide", "numpy", "pydantic", "esper", "Open Font") if name not in licences] == []  # fmt: skip
    assert "pymunk" not in licences


@pytest.mark.parametrize("name", ["site", "site.zip"])
def test_what_is_not_an_earlier_export_is_never_overwritten(name, tmp_path):
    (folder := tmp_path / "site").mkdir()
    (folder / "index.html").write_text("mine")
    shutil.make_archive(folder, "zip", folder)
    before = {file: file.read_bytes() for file in tmp_path.rglob("*.*")}
    result = command("export", "hex-garden", "--web", "-o", tmp_path / name)
    assert result.exit_code == 1
    assert "not an earlier export" in result.stderr
    assert {file: file.read_bytes() for file in tmp_path.rglob("*.*")} == before


def test_an_earlier_export_is_replaced_and_what_was_added_to_it_stays(tmp_path):
    write_site({"old/a.js": b"", "index.html": b"1"}, folder := tmp_path / "site")
    (folder / "CNAME").write_text("mine")
    (tmp_path / "beside").write_text("mine")
    (folder / RECEIPT).write_text(json.dumps({"files": ["old/a.js", "index.html", "../beside"]}))
    write_site({"index.html": b"2"}, folder)
    assert sorted(file.name for file in folder.iterdir()) == ["CNAME", "index.html", RECEIPT]
    assert (tmp_path / "beside").exists()
    for page in (b"1", b"2"):
        write_site({"index.html": page}, tmp_path / "site.zip")
    with ZipFile(tmp_path / "site.zip") as zipped:
        assert zipped.read("index.html") == b"2"


def test_check_warns_of_a_shader_that_browsers_refuse_and_export_refuses_it(make_game, tmp_path):
    game = make_game("backdrop: {shader: lax.glsl}", {"lax.glsl": LAX_SHADER})
    [warning] = answer("check", game)["warnings"]
    assert warning["line"] == 2
    assert "GLSL ES 3.00" in warning["message"]
    result = command("export", game, "--web", "-o", tmp_path / "site")
    assert "lax.glsl:2" in result.stderr
    assert not (tmp_path / "site").exists()


def test_two_games_of_one_id_cannot_share_an_export(tmp_path):
    games = [write_game(tmp_path / parent / "mine", "") for parent in "ab"]
    assert "same id" in command("export", *games, "--web", "-o", tmp_path / "site").stderr


def test_a_plugin_that_a_browser_cannot_run_says_why(make_game, tmp_path, runtime, export):
    export("garden", "hex-garden")  # The bytecode is then in the cache.
    glow = "import soundfile\nfrom engine.prefab import Component\nclass Glow(Component, name='glow'): pass"
    env = with_plugins(tmp_path / "plugins", glowing=glow)
    result = process("export", make_game("prefabs: {a: {glow: }}"), "--web", "-o", tmp_path / "site", env=env)  # fmt: skip
    assert "glowing.py:1:1: This plug-in imports `soundfile`" in result.stderr


def test_serve_gives_out_the_export_and_nothing_else(tmp_path):
    write_site({"index.html": b"page"}, tmp_path / "site")
    (tmp_path / "site" / "notes.txt").write_text("private")
    line = [*POPDROP, "serve", tmp_path / "site", "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = server.stdout.readline().split()[2]
            assert url.startswith("http://127.0.0.1:")
            with urllib.request.urlopen(url) as page:
                assert page.read() == b"page"
            with pytest.raises(urllib.error.HTTPError, match="404") as refusal:
                urllib.request.urlopen(f"{url}notes.txt")
            refusal.value.close()
        finally:
            server.terminate()
    assert server.returncode == 0


def nodes(node):
    yield type(node), node.place, node.key, getattr(node, "quoted", None)
    children = [part for pair in node.items() for part in pair] if isinstance(node, Fields) else node if isinstance(node, Items) else ()  # fmt: skip
    for child in children:
        yield from nodes(child)


def test_a_baked_tree_has_every_value_and_place(tmp_path):
    (own := tmp_path / "a.yaml").write_text(
        "a: &x {b: [1, '2'], c: }\nd: {<<: *x, e: *x}\nf: |\n  g\n"
    )
    for file in (own, *bundled("data").rglob("*.yaml")):
        tree = read_tree(file)
        baked = unpacked(json.loads(json.dumps(packed(tree))), read_text(file), file)
        assert baked == tree
        assert list(nodes(baked)) == list(nodes(tree))
