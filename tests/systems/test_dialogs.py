"""A new dialog ignores what was meant for the screen before it."""

import pytest

from engine.loading.game import Game
from engine.units import ORIGIN, Point
from popdrop.app.application import Application
from popdrop.app.session import Session
from systems.ui.layout import open_dialogs
from tests.kit import click, pages, run, shipped, touch, widgets

OFFER = """
    systems: {buttons: }
    variables: {sold: 0}
    widgets:
      ask: {type: button, at: [270, 480], size: [90, 90], do: [open: offer]}
      offer:
        type: dialog
        at: [270, 480]
        children:
          sell: {type: button, size: [90, 90], default: true, right_click: true, do: [add: {sold: 1}]}
"""


def playing(game):
    app = Application(Session)
    app.play(shipped(game) if isinstance(game, str) else Game(game))
    return app


def steer(app, x, y):
    for direction in (Point(x, y), ORIGIN):
        app.steer(direction)
        app.tick()


@pytest.mark.parametrize(
    "press",
    [lambda app: touch(app, 270, 480), lambda app: app.command("act"), lambda app: app.command("secondary")],
    ids=["click", "key", "right click"],
)  # fmt: skip
def test_a_modders_dialog_ignores_the_second_half_of_a_double_press(make_game, press):
    app, sold = playing(make_game(OFFER)), []
    touch(app, 270, 480)
    for pause in (0.15, 0.5):
        run(app, pause)
        press(app)
        app.tick()
        sold.append(app.session.world.variables.values["sold"])
    assert sold == [0, 1]


def test_a_double_click_on_any_row_of_the_erase_list_only_asks():
    app = Application(Session)
    app.show_launcher()
    click(app, "settings", "erase")
    for row in widgets(app, "games/game")[:6]:
        run(app, 0.6)
        for _ in range(2):
            touch(app, 370, row.rect.centre.y)
            run(app, 0.15)
        assert pages(app)[-1] == "erase_question"
        click(app, "cancel")


def test_a_key_that_is_tapped_on_and_on_does_not_skip_the_result():
    app = playing("watermelon-drop")
    (world := app.session.world).end("lost")
    shown = 0
    while app.session.world is world:
        app.command("act")
        run(app, 0.13)
        shown += 0.13 * (open_dialogs(world) == ["result"])
    assert shown > 1.3


@pytest.mark.parametrize("mark", ["destructive: true", "style: danger_button"])
def test_a_destructive_button_has_the_focus_only_once_it_is_chosen(make_game, mark):
    text = OFFER.replace("right_click: true", mark) + "    styles: {danger_button: }"
    app = playing(make_game(text))
    touch(app, 270, 480)
    run(app, 0.6)
    assert app.front.focused() is None
    app.command("act")
    steer(app, 0, 1)
    assert app.front.focused().name == "sell"
    assert app.session.world.variables.values["sold"] == 0


def test_a_question_that_opens_again_has_forgotten_its_focus():
    app = playing("watermelon-drop")
    click(app, "pause", "settings", "erase")
    run(app, 0.6)
    steer(app, 1, 0)
    steer(app, 1, 0)
    assert app.front.focused().name == "confirm"
    click(app, "cancel", "erase")
    run(app, 0.1)
    assert app.front.focused().name == "cancel"


def test_a_double_click_that_closes_a_dialog_does_not_fall_through_it():
    app, drops = playing("watermelon-drop"), []
    click(app, "pause")
    run(app, 0.6)
    at = widgets(app, "resume")[0].rect.centre
    for pause in (0.15, 0.6, 0.6):
        touch(app, *at)
        run(app, pause)
        drops.append(app.session.world.variables.values["drops"])
    assert drops == [0, 0, 1]
