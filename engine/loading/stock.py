"""All of a game's prefabs in one namespace, and the tags that select them."""

from engine.definition.checker import HIDDEN, Checker
from engine.definition.merge import EXTENDS, Removal, inherit, names_in, present, settle
from engine.definition.tree import Fields, Text
from engine.faults import hint
from engine.prefab import Component, Prefab, as_prefab
from engine.store import Selection


class Stock:
    """Plain prefabs, the tiers of chains, and named entities."""

    def __init__(self, tree: Fields) -> None:
        checker = Checker.current()
        self._written = Fields().like(tree)
        self._tiers: dict[str, tuple[str, int]] = {}
        self.chains: dict[str, tuple[str, ...]] = {}
        shared: dict[str, Fields] = {}

        self._take(checker.map_at(tree, "prefabs"))
        chains = checker.map_at(tree, "chains")
        for chain in present(chains):
            parts = checker.map_at(chains, chain)
            for key in parts.keys() - {"each", "tiers"}:
                advice = hint(key, ("each", "tiers"))
                checker.report(key, f"A chain has no field `{key}`.{advice}")
            tiers = self._take(checker.map_at(parts, "tiers"))
            self.chains[chain] = tuple(map(str, tiers))
            self._tiers |= {name: (str(chain), tier) for tier, name in enumerate(tiers, 1)}
            shared |= dict.fromkeys(tiers, checker.map_at(parts, "each"))
        self.scenery = self._take(checker.map_at(tree, "entities"))
        self.parents = {
            str(name): tuple(map(str, names_in(node[EXTENDS])))
            for name, node in (*shared.items(), *self._written.items())
            if isinstance(node, Fields) and EXTENDS in node
        }
        self.nodes: Fields = settle(inherit(self._written, shared))

    def tags(self) -> dict[str, Selection]:
        """What each word selects by. The game's own tags, prefabs and chains hide components.

        A prefab or a chain that is named after a component which it has hides nothing.
        """
        checker = Checker.current()
        components = Component.registry.seen_by(checker.preference)
        nodes = {
            name: node if isinstance(node, Fields) else {} for name, node in self.nodes.items()
        }
        lists = (node.get("tags", ()) for node in nodes.values())
        own = [tag for tags in lists for tag in ([tags] if isinstance(tags, str) else tags)]
        families = [*((name, (name,)) for name in nodes), *self.chains.items()]
        own += (
            name
            for name, members in families
            if name not in components or not any(name in nodes.get(m, ()) for m in members)
        )
        tags: dict[str, Selection] = dict(components)
        for word in (word for word in own if isinstance(word, Text)):
            if word in components:
                tags[HIDDEN + word] = components[word]
                checker.hide("tags", word)
            tags[str(word)] = str(word)
        return tags

    def validated(self) -> dict[str, Prefab]:
        """The prefabs by name."""
        return {
            str(name): as_prefab(name, node, *self._tiers.get(name, ("", 0)))
            for name, node in self.nodes.items()
        }

    def _take(self, entries: Fields) -> list[str]:
        names = present(entries)
        for name in entries.keys() - {*names, *self._written}:  # Removed, but still a parent.
            if entries[name].was is not None:
                self._written[name] = entries[name]
        for name in names:
            if not isinstance(first := self._written.get(name), Removal | None):
                message = f"There is already a prefab `{name}`, at {first.key.place}."
                message += " To change it, write it under the same keys as there."
                Checker.current().report(name, message)
            self._written[name] = entries[name]
        return names
