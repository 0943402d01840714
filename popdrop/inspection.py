"""Finds every fault of a game: in its definition, and in the files that it names."""

from pathlib import Path
from typing import Any

from components.audio import MOST_SOUND_SECONDS
from engine.audio.samples import read_recording
from engine.definition.definition import Definition
from engine.definition.spec import files_in
from engine.faults import Fault, FaultError
from engine.gl.raster import decode
from popdrop.parts import load_game


def faults_of(name: str) -> list[Fault]:
    """The faults of the game with an id or in a folder, in reading order."""
    try:
        game = load_game(name)
    except FaultError as error:
        return error.faults
    faults: list[Fault] = []
    files: set[Path] = set()
    for number in game.level_numbers:
        try:
            files.update(files_in(_models_of(game.level(number))))
        except FaultError as error:
            faults += error.faults
    for file in files:
        try:
            if file.suffix.lower() in (".wav", ".ogg"):
                read_recording(file, MOST_SOUND_SECONDS)
            elif file.suffix.lower() != ".glsl":
                decode(file, 16)
        except FaultError as error:
            faults += error.faults
    return FaultError(*faults).faults


def _models_of(definition: Definition) -> list[Any]:
    return [
        definition.entries,
        definition.sections,
        [prefab.components for prefab in definition.prefabs.values()],
    ]
