"""The modder's tools: new, explain, schema, balance, pack, install, and what `check` sees."""

import json
import shutil
import zipfile

import jsonschema
import pytest
import yaml

from engine.storage.folders import bundled, game_folders
from popdrop.app.application import Application
from popdrop.app.session import Session
from popdrop.tools.check import faults_of
from popdrop.tools.packing import install
from systems.ui.app_facts import AppFacts
from tests.kit import answer, command, few_of, write_game

SHIPPED = sorted(folder.name for folder in bundled("games").iterdir())


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "base", few_of(SHIPPED, ["watermelon-drop", "tropical-merge", "crate-push"])
)
def test_a_new_game_passes_its_scenario_and_so_do_its_examples(base, tmp_path):
    assert command("new", "Mein Spiel é", "--from", base).exit_code == 0
    file = tmp_path / "Mein Spiel é" / "game.yaml"
    text = file.read_text("utf-8")
    assert text.startswith("# yaml-language-server: $schema=popdrop.schema.json")
    assert json.loads((file.parent / "popdrop.schema.json").read_text())["properties"]
    head, examples = text.split("widgets)\n")
    examples, tail = examples.split("\n\n", 1)
    bare = "\n".join(line[2:] for line in examples.splitlines())
    file.write_text(f"{head}\n{bare}\n{tail}", "utf-8")
    assert "radius" in bare
    assert command("test", file.parent).exit_code == 0


def test_check_warns_of_a_board_system_that_no_board_has(make_game):
    folder = make_game("""
        systems: {turns: , grid: , tap: , lines: }
        entities: {board: {at: [270, 400], grid: {shape: square, spacing: 70}, tap: }}
        map: . .
    """)
    [warning] = answer("check", folder)["warnings"]
    assert warning["message"].startswith("`lines` does nothing until")


def test_a_blank_game_starts_from_the_shared_base():
    assert command("new", "blank", "--from", "base/game").exit_code == 0
    assert command("check", "blank").exit_code == command("test", "blank").exit_code == 0


def test_a_point_scales_and_an_expression_cannot_be_changed(make_game):
    text = "variables: {v: []}\nentities: {e: {at: [2, 4]}}\nrules: {r: {when: started, do: [%s]}}"
    assert answer("sim", make_game(text % "set: {v: e.at * 3 / 2}"))["variables"]["v"] == [3, 6]
    [fault] = faults_of(str(make_game(text % "change: {target: e, set: {cannon.enabled: true}}")))
    assert "is an expression" in fault.message


def test_new_overwrites_nothing(tmp_path):
    write_game(tmp_path / "mine", "# precious")
    result = command("new", "mine", "--from", "fish-drop")
    assert result.exit_code == 1
    assert "something here already" in result.stderr
    assert "precious" in (tmp_path / "mine" / "game.yaml").read_text()


def test_explain_names_the_line_of_each_part(make_game):
    folder = make_game(
        "extends: watermelon-drop\nchains: {fruit: {tiers: {grape: {body: {mass: 9}}}}}"
    )
    result = answer("explain", folder, "chains.fruit.tiers.grape.body")
    files = {
        part["key"].split(".")[-1]: part["file"] and part["file"].split("/")[-1]
        for part in result["parts"]
    }
    assert result["value"] == {"bounce": 0.42, "friction": 0.5, "mass": 9}
    assert (files["mass"], files["bounce"], files["motion"]) == ("game.yaml", "pieces.yaml", None)
    assert answer("explain", folder, "grape.body.mass")["parts"][0]["line"] == 2
    assert answer("explain", "bubble-shooter", "variables.moves.start", "--level", 1)["value"] == 20
    assert "Did you mean `gravity`?" in command("explain", folder, "systems.physics.gravty").stderr


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(command("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


@pytest.mark.parametrize("folder", [bundled("data"), *(bundled("games") / name for name in SHIPPED)], ids=lambda folder: folder.name)  # fmt: skip
def test_the_schema_accepts_every_shipped_file(validator, folder):
    for file in folder.rglob("*.yaml"):
        error = jsonschema.exceptions.best_match(validator.iter_errors(yaml.load(file.read_bytes(), yaml.CSafeLoader)))  # fmt: skip
        assert error is None, f"{file}: {error.json_path}: {error.message[:200]}"


@pytest.mark.parametrize(
    "text",
    [
        "prefabs: {a: {body: {bonce: 1}}}",
        "prefabs: {a: {radius: big}}",
        "systems: {physic: }",
        "rules: {r: {do: [explode: 1]}}",
        "widgets: {w: {type: slider}}",
        "levels: {one: {systems: {physics: {steps: 0}}}}",
        "titel: x",
    ],
)
def test_the_schema_refuses_a_slip(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))


@pytest.mark.long
def test_balance_sums_up_the_same_games_that_sim_plays():
    options = ("bubble-shooter", "--level", 2, "--bot", "random")
    games = [answer("sim", *options, "--seed", seed) for seed in (1, 2, 3)]
    [row] = answer("balance", *options, "--runs", 3)
    assert [row["score"][key] for key in ("min", "median", "max")] == sorted(game["variables"]["score"] for game in games)  # fmt: skip
    assert row["win_rate"] == sum(game["outcome"] == "won" for game in games) / 3
    _, chart, _, note = command("balance", *options, "--runs", 1, "--seconds", 3).stdout.splitlines()  # fmt: skip
    assert "O" in chart
    assert note == "Level 2, random: 1 of 1 still going at the time limit."


def test_a_fault_in_a_worker_of_balance_is_reported_with_its_place(make_game):
    folder = make_game("variables: {n: 0}\nrules: {r: {when: started, do: [set: {n: 1 / n}]}}")
    result = command("balance", folder, "--runs", 1)
    assert result.exit_code == 1
    assert "game.yaml:2:" in result.stderr


def test_a_packed_game_takes_its_private_base_along_and_plays_the_same(tmp_path, home):
    write_game(home / "games" / "parent", "extends: fish-drop\nsystems: {physics: {gravity: 300}}")
    folder = write_game(tmp_path / "child", "extends: parent", {"notes.py": "", ".secret.txt": ""})
    expected = answer("sim", folder, "--bot", "random", "--seconds", 3)
    assert command("pack", folder).exit_code == 0
    assert zipfile.ZipFile("child.zip").namelist() == ["child/game.yaml", "child/parent/game.yaml"]
    shutil.rmtree(folder)
    assert "removed" in command("uninstall", "parent").stdout
    assert (home / "removed" / "parent-1" / "game.yaml").is_file()
    assert answer("sim", "child.zip", "--bot", "random", "--seconds", 3) == expected
    for _ in range(2):
        assert command("install", "child.zip").exit_code == 0
    assert answer("sim", "child", "--bot", "random", "--seconds", 3) == expected
    assert command("uninstall", "child").exit_code == 0
    assert (list((home / "games").iterdir()), sorted(game_folders())) == ([], SHIPPED)
    assert [kept.name for kept in (home / "removed").iterdir()] == ["parent-1"]


def test_a_faulty_game_is_neither_packed_nor_installed(make_game, home):
    folder = make_game("prefabs: {a: {radius: x}}")
    assert command("pack", folder).exit_code == 1
    with zipfile.ZipFile("bad.zip", "w") as archive:
        archive.write(folder / "game.yaml", "game.yaml")
    result = command("install", "bad.zip")
    assert result.exit_code == 1
    assert "bad.zip/game.yaml:1:" in result.stderr
    assert list((home / "games").iterdir()) == []
    assert (
        json.loads(command("check", "bad.zip", "--json").stdout)["faults"][0]["file"]
        == "bad.zip/game.yaml"
    )
    assert command("new", "child", "--from", folder).exit_code == 1
    assert command("pack", "fish-drop", "-o", folder / "game.yaml").exit_code == 1
    assert "radius" in (folder / "game.yaml").read_text()
    assert command("uninstall", "fish-drop").exit_code == 1


def test_check_finds_every_kind_of_fault_in_one_run(make_game):
    folder = make_game(
        """
        include: base.yaml
        backdrop: {shader: sky.glsl}
        prefabs:
          a: {radius: 9, sphere: {art: gone.svg}}
          b: {radius: 9, timer: 1}
        events: {never: }
        variables: {ammo: {start: [redd], names: prefabs}}
        rules:
          lonely: {when: never, do: [pop: "tagged('bal')"]}
          early: {when: touched, do: [sound: none_such]}
        widgets:
          w: {type: label, text: "\u2605 {scor}"}
        """,
        {"base.yaml": "prefabs: {c: {extends: c}}", "sky.glsl": "\nvec3 backdrop(vec2 at, float time) { return oops; }"},
    )  # fmt: skip
    found = [
        (fault.place.file.name, fault.place.line, fault.message) for fault in faults_of(str(folder))
    ]
    for file, line, words in [
        ("base.yaml", 1, "circle"),
        ("game.yaml", 4, "no file `gone.svg`"),
        ("game.yaml", 5, "No listed system reads `timer`"),
        ("game.yaml", 7, "no `redd`"),
        ("game.yaml", 9, "`never`, which nothing emits"),
        ("game.yaml", 9, "without the system `pops`"),
        ("game.yaml", 9, "no `bal` in `tags`"),
        ("game.yaml", 10, "The system `physics` raises it"),
        ("game.yaml", 10, "no `none_such`"),
        ("game.yaml", 12, "U+2605"),
        ("game.yaml", 12, "no name `scor`"),
        ("sky.glsl", 2, "oops"),
    ]:
        assert any(fault[:2] == (file, line) and words in fault[2] for fault in found), (
            words,
            found,
        )


def test_awkward_widgets_and_a_title_in_another_script_are_only_warnings(make_game):
    text = """
        format: 1
        title: Фрукты
        widgets:
          tiny: {type: button, at: [99, 99], size: [20, 20]}
          away: {type: panel, at: [500, 99], children: {label: {type: label, at: [99, 0], text: x}}}
    """
    result = answer("check", make_game("", {"game.yaml": text}))
    assert result["faults"] == []
    assert [(w["line"], w["message"].split(" ")[3]) for w in result["warnings"]] == [(3, "no"), (5, "small"), (6, "the")]  # fmt: skip


def test_check_starts_each_level(make_game):
    folder = make_game("""
        systems: {supply: }
        variables: {pool: [a]}
        prefabs: {a: }
        entities: {dealer: {supply: {pool: pool}}}
        levels: {one: , two: {pool: []}}
    """)
    [fault] = faults_of(str(folder))
    assert fault.place.line == 4
    assert "nothing to pick from" in fault.message


@pytest.mark.long
def test_a_zip_dropped_on_the_launcher_is_installed_and_anything_else_is_explained(
    make_game, tmp_path
):
    assert command("pack", make_game("extends: fish-drop")).exit_code == 0
    (tmp_path / "photo.png").write_text("x")
    app = Application(Session, install=install)
    app.show_launcher()
    for name in ("mine.zip", "photo.png"):
        app.drop(tmp_path / name)
    assert "mine" in [card["id"] for card in app.menus.world.shared(AppFacts).games]
    assert app.menus.world.variables.values["notices"] == [
        "Mine is installed.",
        "photo.png:1: This is not a zip file, or it is damaged.",
    ]
