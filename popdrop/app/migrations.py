"""The steps from each released format of saves and recordings to the next.

A step works on plain JSON and knows no model, so that it still holds when the models have changed.
"""

import json
import zlib
from base64 import b64encode
from typing import Any


def packed_json(text: str) -> str:
    """How format 2 holds a parked board."""
    return b64encode(zlib.compress(text.encode())).decode()


def _save_1_to_2(save: dict[str, Any]) -> None:
    boards = list(filter(None, (save.get("board"), *save.get("parked", {}).values())))
    prefabs = {entity["prefab"] for board in boards for entity in board["entities"]} - {""}
    for holder in (save, *boards):
        _clock_1_to_2(holder)
        holder["origin"] = {"names": sorted(prefabs)}
    save["version"] = 1
    homes = save.pop("homes", {})
    if save.get("board"):
        save["board"]["setting"] = {"homes": homes}
    for level, board in save.get("parked", {}).items():
        board["setting"] = {"homes": dict.fromkeys(homes)}
        save["parked"][level] = packed_json(json.dumps(board))


def _recording_1_to_2(recording: dict[str, Any]) -> None:
    for take in recording["takes"]:
        take["hash_format"] = 1
        _clock_1_to_2(take["start"])


def _clock_1_to_2(holder: dict[str, Any]) -> None:
    """It was local time, which is where a wall clock of format 2 starts."""
    holder["clock"] = {"now": holder.pop("now", 0.0)}


SAVE_MIGRATIONS = (_save_1_to_2,)
RECORDING_MIGRATIONS = (_recording_1_to_2,)
