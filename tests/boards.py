"""Small boards for tests: a game from a map and a few lines, and a board as text again."""

from textwrap import dedent, indent

from popdrop.tools.scenario.running import run_scenario
from systems.grid.board import board_of
from tests.kit import write_game

PARTS = """
extends: [base/board]
prefabs:
  a: {radius: 20, piece: {}, tile: red}
  b: {extends: a, tile: blue}
  c: {extends: a, tile: lime}
  fixed: {extends: a, piece: {fixed: true, groups: false}}
  joker: {extends: a, piece: {wild: true}}
  wall: {radius: 20, blocker: {}, tile: grey}
  goal: {radius: 20, floor: {}, tile: yellow}
  ell: {piece: {}, shape: {cells: X . / X X, of: a}}
  pair: {piece: {}, shape: {cells: X X, of: b}}
legend: {A: a, B: b, C: c, F: fixed, J: joker, W: wall, g: goal, E: ell, P: pair}
variables: {seen: {type: list}}
"""


def board_game(folder, rows, text="", board="", shape="square"):
    """`rows` has `/` between them. `board` is more components for the grid's entity."""
    lines = indent("\n".join(row.strip() for row in rows.split("/")), "  ")
    grid = f"grid: {{shape: {shape}, spacing: 50, rows: 1}}"
    own = f"{PARTS}entities: {{board: {{at: [270, 400], {grid}, {board}}}}}\nmap: |\n{lines}\n"
    return write_game(folder, f"include: board.yaml\n{dedent(text)}", {"board.yaml": own})


def played(game, *steps):
    """The world after some steps of a scenario, all of whose expectations must hold."""
    (path := game / "scenario.yaml").write_text("steps:\n" + "".join(f"- {s}\n" for s in steps))
    world, failures = run_scenario(path)
    assert [failure.message for failure in failures] == []
    return world


def picture(world, key=0):
    """The first letter of each cell's piece, with `/` between rows."""
    board, rows = board_of(world, key), {}
    for spot in board.spots:
        thing = board.pieces.get(spot) or board.blockers.get(spot, [None])[-1]
        rows.setdefault(spot[1], []).append(thing.prefab.name[0].upper() if thing else ".")
    return " / ".join(" ".join(row) for row in rows.values())


def seen(world):
    return world.variables.values["seen"]
