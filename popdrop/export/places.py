"""Where each file of this machine lies in the page's file system."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from engine.faults import FaultError, Place
from engine.loading.editions import FORMAT, edition_of, shipped_name
from engine.loading.game import Game
from engine.storage.folders import bundled

APP = PurePosixPath("/app")
"""What is on `sys.path` there."""
BUNDLED = APP / "popdrop" / "_bundled"
BAKED = BUNDLED / "baked"
OWN_GAMES = PurePosixPath("/home/games")

Archive = dict[PurePosixPath, bytes]


class Places:
    """A game that is not shipped, and any such game that it extends, counts as installed there."""

    def __init__(self, games: Iterable[Game]) -> None:
        self._roots = {bundled(name): BUNDLED / name for name in ("shaders", "games", "data")}
        taken: dict[str, Path] = {}
        for game in games:
            for root in game.roots:
                if shipped_name(root) and not root.is_relative_to(bundled("data").parent):
                    self._add_edition(root)
                    continue
                if root == bundled("data") or (
                    root != game.folder and root.is_relative_to(game.folder)
                ):
                    continue
                if (other := taken.setdefault(root.name, root)) != root:
                    message = f"`{other}` has the same id, and is in this export too. Rename one."
                    raise FaultError.at(Place(root), message)
                if not shipped_name(root):
                    self._roots[root] = OWN_GAMES / root.name

    def of(self, file: Path) -> PurePosixPath:
        """The place of a file of one of the games."""
        root = next(root for root in self._roots if file.is_relative_to(root))
        return self._roots[root] / file.relative_to(root).as_posix()

    def _add_edition(self, root: Path) -> None:
        for format in range(1, FORMAT):
            if root.is_relative_to(top := edition_of(format).data.parent):
                self._roots[top] = BAKED / f"edition-{format}"
