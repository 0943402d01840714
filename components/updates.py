"""What a game says about its earlier versions, so that their saves go on."""

from typing import Any

from engine.definition.spec import Section, setting
from engine.events import Event


class Renamed(Section, name="renamed"):
    """Names that older saves may hold, as `old: new`. One that is in use again is left alone."""

    prefabs: dict[str, str] = setting("On the board, and as words in variables.", {})
    levels: dict[str, str] = setting("For boards and stars, and as words in variables.", {})
    variables: dict[str, str] = setting("The value moves to the new name.", {})
    events: dict[str, str] = setting("For those that were waiting.", {})


class Upgraded(Event, name="upgraded"):
    """A save of a lower `version` has been opened. It comes once, and before any `started`."""

    old: int = setting("The save's version.")
    new: int = setting("The game's.")
    saved: dict[str, Any] = setting("Its variables as they were, even those that are gone.")
