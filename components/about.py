"""What a game tells the application around it: the launcher, the menus and the bots."""

from typing import Annotated, Literal

from engine.definition.spec import Section, Spec, setting
from engine.definition.values import OneOrMore, Paint, PictureFile, PrefabName, Seconds, name_in
from engine.events import Event
from engine.expression.fields import Expression
from engine.units import Color

MenuCommand = Literal[
    "erase", "unerase", "export", "choose_import", "import", "quit", "edit", "watch", "send_link"
]
"""Only the menus may ask for these."""
Page = Literal["pause", "ask_restart", "levels", "modes", "scores", "share"]
Command = Literal["restart", "next_level", "play", "launcher", Page, MenuCommand]


class HelpLine(Spec):
    """One sentence of help."""

    shorthand = "text"

    text: str = setting("What it says.")
    show: Annotated[tuple[PrefabName, ...], OneOrMore] = setting(
        "Up to three prefabs for its picture.", (), max_length=3
    )


class About(Section, name="about"):
    """The game's card in the launcher, and its page of help."""

    blurb: str = setting("One line about the game.", "")
    help: Annotated[tuple[HelpLine, ...], OneOrMore] = setting("How to play.", ())
    picker: Annotated[str, name_in("widgets")] | None = setting(
        "A dialog of the game's own that the menus open in place of their grid of levels.", None
    )
    logo: PictureFile | None = setting("Title art, twice as wide as high.", None)
    color: Paint = setting("The card's colour.", Color(0.45, 0.55, 0.9))
    cover: Annotated[tuple[PrefabName, ...], OneOrMore] = setting(
        "Up to three prefabs for the card's picture, the main one first.", (), max_length=3
    )
    order: float = setting("Cards with a lower number come first.", 1000.0)


class Bot(Section, name="bot"):
    """What the bots aim for, and their pace."""

    goal: Expression | None = setting("Higher is better. By default, `score`.", None)
    least: Expression | None = setting(
        "How many moves a win still takes at least. It speeds a search up. `none` gives up.", None
    )
    searches: bool = setting("Whether a win is searched for, where moves alone decide it.", True)
    pause: Seconds = setting("Least time between moves.", 0.8, le=60)
    foresight: Seconds = setting("How far the smart bot plays each move ahead.", 1.0, le=60)
    until: Expression | None = setting("Ends that sooner, once it is true.", None)
    tries: int = setting(
        "How many of the most promising moves it tries. At 0 it goes by their promise alone.",
        6,
        ge=0,
    )


class Requested(Event, name="requested"):
    """The application has been asked to do something. The menus hear of every request."""

    command: Command = setting("What is wanted.")
    game: str = setting("The game that it concerns, if not the present one.", "")
    level: int = setting("The level to play, or 0 to continue.", 0)
    mode: str | None = setting("The mode to play, if it is to change.", None)
    code: str = setting("The code of a deal, if it concerns one.", "")
