"""Short codes, with which a friend plays the same deal against a score."""

from textwrap import wrap
from typing import NamedTuple

from engine.chance import fraction_of
from engine.faults import FaultError
from engine.loading.game import Game

_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # None can be mistaken for another.
_AS_MEANT = str.maketrans("OIL", "011", "- ")
_SEEDS, _CHECKS, _LONGEST = 2**30, 2**15, 20


class Dare(NamedTuple):
    """A deal, and the score that someone made of it."""

    mode: str
    seed: int
    score: int

    def code(self, game_id: str) -> str:
        """Such as `7K2M-9XQA-41CF`. Empty for a seed or a score that does not fit."""
        if not (0 <= self.seed < _SEEDS and 0 <= self.score < 2**53):
            return ""
        check = int(fraction_of(ascii((game_id, *self))) * _CHECKS)
        number, letters = (self.score * _SEEDS + self.seed) * _CHECKS + check, ""
        while number:
            number, digit = divmod(number, len(_LETTERS))
            letters += _LETTERS[digit]
        return "-".join(wrap(letters, 4))


def dare_in(typed: str, game: Game) -> Dare:
    """What a code stands for. Its check tells the mode."""
    letters = typed.strip().upper().translate(_AS_MEANT)
    if 0 < len(letters) <= _LONGEST and set(letters) <= set(_LETTERS):
        number = sum(_LETTERS.index(c) * len(_LETTERS) ** n for n, c in enumerate(letters))
        score, seed = divmod(number // _CHECKS, _SEEDS)
        for dare in (Dare(mode, seed, score) for mode in ("", *game.mode_names)):
            if dare.code(game.id).replace("-", "") == letters:
                return dare
    raise FaultError.at(None, f"`{typed[:30]}` is mistyped, or is the code of another game.")
