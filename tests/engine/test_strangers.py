"""A stranger's game stays in its folder and within its limits, and never gives a traceback."""

import base64
import io
import random
import re
import shutil
import stat
import zipfile
from contextlib import suppress

import pytest
from PIL import Image

from engine.faults import FaultError
from engine.loading.game import Game
from engine.platform.desktop.graphics import headless_context
from engine.storage.folders import bundled, game_folders
from engine.viewport import Viewport
from popdrop.tools.bots import RandomBot, play_out
from popdrop.tools.check import inspect_levels
from systems.render.renderer import Renderer
from systems.render.scene import Scene
from systems.ui.surface import Surface
from tests.kit import command, few_of, messages, start, write_game

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
PICTURE = "prefabs: {a: {picture: {file: %s, width: 9}}}"
RULE = "variables: {v: {type: list}, t: x}\nevents: {e: }\nprefabs: {a: {radius: 5, body: }}\nsystems: {physics: }\nrules: {r: {when: [started, e], %s}}"  # fmt: skip


def png(side):
    Image.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def doubling(depth):
    inner = "{type: panel}"
    for _ in range(depth):
        inner = f"{{type: panel, children: {{a: {inner}, b: {{extends: a}}}}}}"
    return f"widgets: {{w: {inner}}}"


NESTED_LISTS = "widgets: {w: {type: list, rows: 'range(0, 999)', children: {v: {type: list, rows: 'range(0, 999)', children: {x: {type: panel}}}}}}"  # fmt: skip
HOSTILE = {
    "up": (PICTURE % "../secret.svg", {}, "outside the game's folder"),
    "drive": (PICTURE % "'C:\\a.svg'", {}, "outside the game's folder"),
    "include": ("include: ../secret.yaml", {}, "outside the game's folder"),
    "extends": ("extends: ../other", {}, "no game or shared definition"),
    "href": (PICTURE % "a.svg", {"a.svg": SVG.format('<image href="../secret.svg"/>')}, "may not refer"),
    "false fragment": (PICTURE % "a.svg", {"a.svg": SVG.format('<image href="#/../../secret.svg"/>')}, "may not refer"),
    "false data": (PICTURE % "a.svg", {"a.svg": SVG.format('<image href="data:image/png/../../../secret.svg"/>')}, "may not refer"),
    "entity": (PICTURE % "a.svg", {"a.svg": '<!DOCTYPE svg [<!ENTITY x SYSTEM "../secret.yaml">]>' + SVG}, "may not refer"),
    "deep svg": (PICTURE % "a.svg", {"a.svg": SVG.format("<g>" * 9999 + "</g>" * 9999)}, "nested more than 60"),
    "tall svg": (PICTURE % "a.svg", {"a.svg": SVG.replace("9 9", "1 99999999")}, "cannot be read"),
    "large png": (PICTURE % "a.png", {"a.png": png(7200)}, "more pixels than the limit"),
    "embedded png": (PICTURE % "a.svg", {"a.svg": SVG.format(f'<image href="data:image/png;base64,{base64.b64encode(png(7200)).decode()}"/>')}, "more pixels than the limit"),
    "shader include": ("backdrop: {shader: a.glsl}", {"a.glsl": '#include "../secret.yaml"'}, "This shader fails"),
    "template": ("widgets: {w: {type: label, text: '{level.__class__}'}}", {}, "has no `__class__`"),
    "doubling widgets": (doubling(25), {}, "over 200,000 maps"),
    "long extends": ("prefabs: {p0: ," + "".join(f"p{n}: {{extends: p{n - 1}}}," for n in range(2000, 0, -1)) + "}", {}, "more than 60 deep"),
    "nested lists": (NESTED_LISTS, {}, "more than 20,000 widgets"),
    "doubling text": (RULE % "do: [add: {t: t}, emit: e]", {}, "longer than 20,000"),
    "shared lists": (RULE % ("do: [set: {v: '" + "[[x, x] for x in " * 22 + "[1]" + "]" * 22 + "'}]"), {}, "200,000 steps"),
    "searching": (RULE % "do: [set: {v: 'range(0, 9000)'}, set: {v: '[x in v for x in v]'}]", {}, "200,000 steps"),
    "busy rule": (RULE % "each: 'range(0, 9000)', do: [set: {t: 'text(sum(range(0, 9000)))'}]", {}, "steps in one tick"),
    "waiting events": (RULE % "each: 'range(0, 30000)', do: [emit: {event: e, delay: 9}]", {}, "events are waiting"),
    "entities": (RULE % "each: 'range(0, 30000)', do: [spawn: a]", {}, "20,000 entities"),
    "heap": (RULE % "each: 'range(0, 9000)', do: [spawn: a]", {}, "heaped on the same spots"),
    "spread heap": (RULE % "each: 'range(0, 3000)', do: [spawn: {prefab: a, at: '[it % 55, it / 55]'}]", {}, "heaped on the same spots"),
    "model": ("models: {m: [{use: m}]}", {}, "uses itself"),
}  # fmt: skip


@pytest.mark.parametrize(("text", "files", "refusal"), HOSTILE.values(), ids=HOSTILE)
def test_a_way_out_or_past_a_limit_is_refused(text, files, refusal, make_game, tmp_path):
    (tmp_path / "secret.svg").write_text(SVG)
    (tmp_path / "secret.yaml").write_text("password: swordfish")
    found = "".join(messages(make_game(text, files)))
    assert refusal in found, found[:300]
    assert "swordfish" not in found, found[:300]


@pytest.mark.parametrize("link", ["game.yaml", "a.svg", "art"])
def test_a_link_out_of_the_folder_is_refused(link, make_game, tmp_path):
    outside = write_game(tmp_path / "outside", "", {"a.svg": SVG})
    folder = make_game(PICTURE % "a.svg")
    (folder / link).unlink(missing_ok=True)
    (folder / link).symlink_to(outside if link == "art" else outside / link)
    assert "outside the game's folder" in "".join(messages(folder))


def link_entry():
    entry = zipfile.ZipInfo("g/a.svg")
    entry.external_attr = stat.S_IFLNK << 16
    return entry


@pytest.mark.parametrize(
    ("entry", "size", "refusal"),
    [
        ("g/../../../escaped.yaml", 1, "outside"),
        ("..\\..\\escaped.yaml", 1, "outside"),
        ("/escaped.yaml", 1, "outside"),
        ("C:/escaped.yaml", 1, "outside"),
        (link_entry(), 1, "is a link"),
        ("g/bomb.txt", 200_000_001, "unpacks to more than"),
        ("other/game.yaml", 1, "several games"),
    ],
)
def test_a_hostile_zip_is_refused_whole(entry, size, refusal, tmp_path, home):
    with zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        archive.writestr("g/game.yaml", "format: 1\ntitle: G")
        archive.writestr(entry, "x")
        archive.filelist[-1].file_size = size
    for verb in ("install", "check"):
        result = command(verb, tmp_path / "a.zip")
        assert result.exit_code == 1, result.output
        assert refusal in result.output
    assert [*tmp_path.rglob("escaped*"), *(home / "games").iterdir()] == []


WORD = re.compile(r"[\w.#'/-]+")
ODD = ["", "0", "-1", "1e30", "0.0001", "99999", "none", "true", "[]", "{}", "[[1]]", "{a: 1}", "''", "é", "../x", "score", "[1, 2]", "1 / 0", "x: y"]  # fmt: skip


def mutated(text, dice):
    lines = text.splitlines()
    at = dice.choice([n for n, line in enumerate(lines) if WORD.search(line.split(" #")[0]) and line[0] != "#"])  # fmt: skip
    word = dice.choice(list(WORD.finditer(lines[at].split(" #")[0])))
    match dice.randrange(8):
        case 0:
            del lines[at]
        case 1:
            lines[at] = lines[at][: word.start()]
        case 2:
            lines[at] = lines[at][2:]
        case choice:
            new = dice.choice(WORD.findall(text) if choice == 3 else ODD)
            lines[at] = lines[at][: word.start()] + new + lines[at][word.end() :]
    return "\n".join(lines), at


@pytest.mark.parametrize("rounds", few_of([5, 100], [5]))
@pytest.mark.parametrize("name", few_of(game_folders(), ["pile-pop", "hex-garden", "block-fit"]))
def test_a_mutated_game_plays_and_draws_or_gets_a_fault(name, rounds, tmp_path):
    source = bundled("games") / name
    folder = shutil.copytree(source, tmp_path / "mutant", ignore=shutil.ignore_patterns("tests"))
    dice, renderer = random.Random(f"{source.name} {rounds}"), Renderer(headless_context())
    outcomes = set()
    for _ in range(rounds):
        file = dice.choice(sorted(folder.rglob("*.yaml")))
        original = file.read_text("utf-8")
        text, line = mutated(original, dice)
        file.write_text(text, "utf-8")
        print(file.name, line + 1, text.splitlines()[line : line + 1])
        with suppress(FaultError):
            faults = inspect_levels(game := Game(folder), [1], try_shader=lambda _: None)
            outcomes.add(bool(faults))
            assert all(fault.place for fault in faults), faults
            world = play_out(start(game), RandomBot(1), 2)
            renderer.draw([Scene(Surface(world))], Viewport(54, 96))
        file.write_text(original, "utf-8")
    renderer.release()
    assert outcomes
