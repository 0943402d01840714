"""The steps from each released format of saves and recordings to the next.

A step works on plain JSON and knows no model, so that it still holds when the models have changed.
"""

from typing import Any


def _save_1_to_2(save: dict[str, Any]) -> None:
    """Format 2 only adds to what an entity may hold."""


def _recording_1_to_2(recording: dict[str, Any]) -> None:
    for take in recording["takes"]:
        take["hash_format"] = 1


SAVE_MIGRATIONS = (_save_1_to_2,)
RECORDING_MIGRATIONS = (_recording_1_to_2,)
