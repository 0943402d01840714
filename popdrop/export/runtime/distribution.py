"""Pyodide's own distribution, for a machine that lacks npm or a compiler."""

import os
from http.client import HTTPException
from io import BytesIO
from urllib.request import urlopen

from engine.faults import FaultError
from popdrop.export.runtime import pins
from popdrop.export.runtime.cache import check_hash
from popdrop.export.runtime.programs import NETWORK_ADVICE
from popdrop.export.runtime.terminal import progress

ADDRESS_VARIABLE = "POPDROP_PYODIDE_URL"
_DEFAULT_ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{pins.PYODIDE}/full/"
_PATIENCE = 60  # Seconds of silence.
_CHUNK = 1 << 16
_MOST_BYTES = 100_000_000  # Far above any pinned file, so that an endless answer ends.


def download(name: str, sha256: str) -> bytes:
    """One file of the distribution."""
    folder = os.environ.get(ADDRESS_VARIABLE) or _DEFAULT_ADDRESS
    address = f"{folder.rstrip('/')}/{name}"
    content = BytesIO()
    try:
        with progress(f"Fetching {name}") as show, urlopen(address, timeout=_PATIENCE) as answer:
            total = int(answer.headers.get("Content-Length", 0)) or None
            while content.tell() < _MOST_BYTES and (chunk := answer.read(_CHUNK)):
                content.write(chunk)
                show(content.tell(), total)
    except (OSError, HTTPException, ValueError) as error:
        raise FaultError.at(
            None,
            f"{address} could not be fetched: {getattr(error, 'reason', error)}. {NETWORK_ADVICE} "
            f"`{ADDRESS_VARIABLE}` chooses another copy of Pyodide {pins.PYODIDE}.",
        ) from error
    check_hash(content.getvalue(), sha256, address)
    return content.getvalue()
