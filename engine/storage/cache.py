"""Arrays that are slow to make, kept on disk. A missing or damaged cache only costs time."""

import contextlib
import zlib
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from tokenize import TokenError
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from engine.storage.files import write_atomically
from engine.storage.folders import personal
from engine.storage.trimming import note_growth, note_use

Arrays = dict[str, NDArray[Any]]

_DAMAGE = (
    OSError,
    ValueError,
    EOFError,
    BadZipFile,
    RuntimeError,
    TypeError,
    SyntaxError,
    TokenError,
    zlib.error,
)


def cached(recipe: bytes, make: Callable[[], Arrays]) -> Arrays:
    """What `make` gives. The recipe must hold everything that it depends on."""
    path = personal("cache") / f"{sha256(recipe).hexdigest()[:32]}.npz"
    note_use(path)
    with contextlib.suppress(*_DAMAGE), path.open("rb") as file, np.load(file) as archive:
        return dict(archive)  # A zip, so each array is checked against its checksum.
    arrays = make()
    packed = BytesIO()
    np.savez(packed, allow_pickle=False, **arrays)
    with contextlib.suppress(OSError):
        write_atomically(path, packed.getvalue(), sync=False)
        note_growth(packed.tell())
    return arrays
