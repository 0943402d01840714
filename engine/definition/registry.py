"""The parts that data can name, and which one is meant when several share a keyword."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Generic, TypeVar

from engine.definition.checker import Checker, Preference
from engine.faults import hint

T = TypeVar("T")

BUILT_IN = ""
"""The owner of Popdrop's own parts. That of a plug-in's is the name of its Python package."""

_OWN_PACKAGES = ("engine", "components", "systems", "popdrop")
_keywords: defaultdict[str, set[str]] = defaultdict(set)


def keywords_by_owner() -> Mapping[str, Collection[str]]:
    """The keywords of all kinds of part."""
    return _keywords


def owner_of(module: str) -> str:
    """Whose the parts are that a module declares."""
    package = module.partition(".")[0]
    return BUILT_IN if package in _OWN_PACKAGES else package


class Registry(dict[str, T], Generic[T]):
    """The parts of one kind, by keyword. As a map it holds the first to have claimed each."""

    def __init__(self, noun: str) -> None:
        super().__init__()
        self.noun = noun
        self._claims: dict[str, dict[str, T]] = {}

    def register(self, keyword: str, part: T, module: str) -> None:
        """Adds a part that a module declares. One package cannot use a keyword twice."""
        owner = owner_of(module)
        if owner in (claims := self._claims.setdefault(keyword, {})):
            raise TypeError(f"There is already a {self.noun} called `{keyword}`.")
        claims[owner] = part
        _keywords[owner].add(keyword)
        self.setdefault(keyword, part)

    def claims(self, keyword: str) -> Collection[T]:
        """All the parts with a keyword, of which there must be one."""
        if keyword not in self:
            raise ValueError(f"There is no {self.noun} `{keyword}`.{hint(keyword, self)}")
        return self._claims[keyword].values()

    def owners(self, keyword: str, preference: Preference) -> list[str]:
        """Whose part a game may mean by a keyword. More than one leaves it in doubt."""
        claims = self._claims.get(keyword, {})
        if chosen := [owner for owner in claims if owner in preference.plugins]:
            return chosen
        if BUILT_IN in claims and (len(claims) == 1 or preference.knows(self.noun, keyword)):
            return [BUILT_IN]
        return [owner for owner in claims if owner != BUILT_IN]

    def seen_by(self, preference: Preference) -> dict[str, T]:
        """The parts as a game would mean them, or the first where that is in doubt."""
        return {
            keyword: claims[self.owners(keyword, preference)[0]]
            if len(claims) > 1
            else self[keyword]
            for keyword, claims in self._claims.items()
        }

    def find(self, keyword: str) -> T:
        """The part that the author of the game being checked means."""
        if len(self.claims(keyword)) == 1:
            return self[keyword]
        first, *rivals = self.owners(keyword, Checker.current().preference)
        if rivals:
            raise ValueError(
                f"The plug-ins `{first}` and `{rivals[0]}` both have a {self.noun} `{keyword}`. "
                f"Name one of them, as in `plugins: {first}`."
            )
        return self._claims[keyword][first]
