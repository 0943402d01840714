"""What the export tells PyInstaller's process, through a file."""

from pathlib import Path

from pydantic import BaseModel

COMMAND = "popdrop"
"""The program for a terminal."""
PLAYER = "player"
"""The program for a double click, until it is given the game's name."""
BUILT, LICENCES = "built", "licences.json"
"""What that process leaves: the folder with both programs, and the licences by their owners."""


class Order(BaseModel):
    """All that differs from one build to the next."""

    title: str
    identifier: str
    """Tells this build from others, for macOS."""
    icon: Path
    files: dict[str, Path]
    """Data, by its name beside the Python packages."""
    modules: list[str]
    """Those of plug-ins."""
    distributions: list[str]
    import_paths: list[Path]
