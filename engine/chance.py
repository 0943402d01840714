"""Seeded randomness whose whole state is a few integers."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any


def fraction_of(text: str) -> float:
    """A hash of some text, as a number from 0 up to, and without, 1."""
    digest = blake2b(text.encode(errors="surrogatepass"), digest_size=8).digest()
    return (int.from_bytes(digest) >> 11) / (1 << 53)


@dataclass(slots=True)
class Chance:
    """A counter-based generator: draw n is a hash of the seed and n, on every Python version."""

    seed: int
    draws: int = 0
    streams: dict[str, int] | None = None
    """If it keeps its users apart: how many draws each has made."""
    user: str = ""
    """Who draws now."""

    def fraction(self) -> float:
        """A number from 0 up to, and without, 1."""
        self.draws += 1
        if self.streams is None:
            return fraction_of(f"{self.seed}:{self.draws}")
        self.streams = self.streams | {self.user: (count := self.streams.get(self.user, 0) + 1)}
        return fraction_of(f"{self.seed}:{self.user}:{count}")

    @contextmanager
    def used_by(self, user: str) -> Iterator[None]:
        """Surrounds the draws of one user."""
        before, self.user = self.user, user
        try:
            yield
        finally:
            self.user = before

    def between(self, low: float, high: float) -> float:
        """A number from `low` to `high`."""
        return low + (high - low) * self.fraction()

    def pick(self, choices: Sequence[Any] | Mapping[Any, float]) -> Any:
        """An item of a list, or a key of a map of weights."""
        if choices and not isinstance(choices, Mapping):
            return choices[int(self.fraction() * len(choices))]
        weighted = [(choice, weight) for choice, weight in dict(choices).items() if weight > 0]
        if not weighted:
            raise ValueError("there is nothing to pick from")
        remaining = self.fraction() * sum(weight for _, weight in weighted)
        for choice, weight in weighted:
            remaining -= weight
            if remaining < 0:
                return choice
        return weighted[-1][0]
