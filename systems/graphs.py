"""Searches over who neighbours whom, whatever makes them neighbours."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import TypeVar

N = TypeVar("N", bound=Hashable)


def flood(
    starts: list[N], neighbours: Callable[[N], Iterable[N]], most: int | None = None
) -> list[N]:
    """What can be reached from the starts, nearest first, stopping at `most`."""
    found, seen = list(starts), set(starts)
    for node in found:
        for neighbour in neighbours(node):
            if len(found) == most:
                return found
            if neighbour not in seen:
                seen.add(neighbour)
                found.append(neighbour)
    return found


def distances(starts: list[N], neighbours: Callable[[N], Iterable[N]]) -> dict[N, int]:
    """How many steps it is from the nearest start to all that can be reached."""
    found, queue = dict.fromkeys(starts, 0), list(starts)
    for node in queue:
        for neighbour in neighbours(node):
            if neighbour not in found:
                found[neighbour] = found[node] + 1
                queue.append(neighbour)
    return found


def groups(links: Mapping[int, list[int]], least: int, most: int | None) -> Iterator[list[int]]:
    """Joined groups of `least` to `most` nodes. No node is in two."""
    taken: set[int] = set()

    def untaken(node: int) -> list[int]:
        return [neighbour for neighbour in links[node] if neighbour not in taken]

    # Starting from the ends keeps a row of four from pairing its middle and stranding the rest.
    for start in sorted(links, key=lambda node: (len(links[node]), node)):
        if start not in taken and len(group := flood([start], untaken, most)) >= least:
            taken.update(group)
            yield group
