"""The game that is being edited. Its text is the truth: each change is loaded before it counts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from engine.definition.reading import read_tree
from engine.faults import Fault, FaultError
from engine.loading.definition import Definition
from engine.loading.game import Game
from engine.platform.interface import Files
from engine.storage.folders import manifest_in
from popdrop.editor import splices
from popdrop.editor.drafts import Drafts, State
from popdrop.editor.layout import FIRST, Layout, placement_as_written
from popdrop.editor.outline import Keys, find
from popdrop.editor.stage import staged
from systems.grid.maps import map_faults

TOO_INTRICATE = "The editor cannot make this change to the way that it is written. Edit the file."


@lru_cache(maxsize=2)
def unfinished(game: Game, number: int) -> tuple[Definition, list[Fault]]:
    """A level that can be shown, and the faults that it has all the same."""
    definition, flaws = game.unfinished_level(number)
    if unreadable := list(map_faults(definition)):
        raise FaultError(*unreadable)
    return definition, flaws


class Change:
    """Texts on their way to being a state. The first is the manifest's."""

    def __init__(self, folder: Path, state: State) -> None:
        self._folder, self.texts, self.level = folder, dict(state.texts), state.level
        self._loaded: tuple[dict[Path, str], Game] | None = None

    @property
    def game(self) -> Game:
        """The game as the texts have it now."""
        if self._loaded is None or self._loaded[0] != self.texts:
            self._loaded = dict(self.texts), Game(self._folder, drafts=self.texts)
        return self._loaded[1]

    @property
    def definition(self) -> Definition:
        """That of the level."""
        return unfinished(self.game, self.game.number_of(self.level) or 1)[0]

    @cached_property
    def inherited(self) -> set[str]:
        """The names of the levels that come from a game which this one extends."""
        others = (read_tree(file) for file in self.game.sources if file not in self.texts)
        return {str(name) for tree in others for name in tree.get("levels", ())}

    @property
    def way(self) -> Keys:
        """The keys that lead to the level. An endless game is its own level."""
        return ("levels", self.level) if self.level else ()

    def file_for(self, keys: Keys) -> Path:
        """The file that has most of a way. Of equals, it is the one whose values win."""
        for length in range(len(keys), 0, -1):
            if found := self.files_with(keys[:length]):
                return found[0]
        return next(iter(self.texts))

    def files_with(self, keys: Keys) -> list[Path]:
        """The files in which something is written, from the one that overrides the others."""
        manifest, *included = self.texts
        return [file for file in (manifest, *included[::-1]) if find(self.texts[file], keys)]

    def written(self, keys: Keys) -> Any:
        """What the game's own files say there, if anything."""
        part = find(self.texts[self.file_for(keys)], keys)
        return part and part.plain()

    def put(self, keys: Keys, value: Any) -> None:
        """Sets a value."""
        file = self.file_for(keys)
        self.texts[file] = splices.put(self.texts[file], keys, value)

    def add_name(self, keys: Keys, name: str) -> None:
        """Adds to what is one name or a list of them."""
        names = self.written(keys) or []
        self.put(keys, [*([names] if isinstance(names, str) else names), name])

    def everywhere(self, keys: Keys, splice: Callable[[str, Keys], str] = splices.remove) -> None:
        """Changes each file that has some keys. By default it removes them."""
        for file in self.files_with(keys):
            self.texts[file] = splice(self.texts[file], keys)


class Project:
    """A game's drafts, and what they load as."""

    def __init__(self, game: Game, level: int, journals: Files) -> None:
        self.folder, number = game.folder, min(level, game.level_numbers[-1])
        own = (file for file in game.sources if self._owns(file))
        self.drafts = Drafts(game.folder, own, game.name_of(number), journals)
        self.game, (self.definition, self.flaws) = game, unfinished(game, number)
        self.layout = Layout.of(self.definition)

    def change(self) -> Change:
        """One that starts from the present state."""
        return Change(self.folder, self.drafts.now)

    @contextmanager
    def changing(self, *, same_art: bool = False) -> Iterator[Change]:
        """Surrounds one change. If the level would not load after it, it is raised and undone."""
        yield (change := self.change())
        if change.texts != self.drafts.now.texts:
            self._load(change, self.drafts.take, same_art=same_art)

    def open(self, state: State, enter: Callable[[State], None] | None = None) -> None:
        """Shows another level, or other texts."""
        self._load(Change(self.folder, state), enter or self.drafts.show, same_art=False)

    def step(self, *, back: bool) -> None:
        """Undoes or redoes a change, if there is one."""
        for state in (self.drafts.earlier if back else self.drafts.undone)[-1:]:
            self.open(state, lambda _: self.drafts.step(back=back))

    def lay_out(self, layout: Layout) -> None:
        """Writes what differs in a layout."""
        with self.changing(same_art=True) as change:
            for letter in layout.letters.keys() - self.layout.letters.keys():
                change.put(("legend", letter), layout.letters[letter].prefabs[0])
            for board, picture in layout.maps.items():
                keys = (*change.way, *(("map",) if board == FIRST else ("maps", board)))
                if picture != self.layout.maps[board]:
                    spelled_out = isinstance(change.written(keys), dict)
                    change.put((*keys, "rows") if spelled_out else keys, picture)
            if layout.place != self.layout.place:
                change.put((*change.way, "place"), list(map(placement_as_written, layout.place)))
            if not Layout.of(change.definition).says_the_same_as(layout):
                raise FaultError.at(None, TOO_INTRICATE)

    def _load(self, change: Change, enter: Callable[[State], None], *, same_art: bool) -> None:
        definition = change.definition
        if same_art:
            definition = replace(definition, art=self.definition.art)
        staged(definition)
        enter(State(change.texts, definition.level.name))
        self.game, self.definition, self.layout = change.game, definition, Layout.of(definition)
        self.flaws = unfinished(self.game, definition.level.number)[1]

    def _owns(self, file: Path) -> bool:
        """A game in a folder inside this one is not its own."""
        return next((f for f in file.parents if manifest_in(f)), None) == self.folder
