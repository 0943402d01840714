"""The page's archives, and their compression."""

import gzip
import json
import lzma
from collections.abc import Callable, Mapping
from io import BytesIO
from zipfile import ZipFile, ZipInfo

import numpy as np

from engine.storage.cache import cached
from popdrop.export.places import Archive


def archive(files: Archive) -> bytes:
    """What `unpack` reads in `downloads.js`. Files of a kind lie together, to compress well."""
    paths = sorted(files, key=lambda path: (path.suffix, path))
    sizes = json.dumps([(str(path), len(files[path])) for path in paths])
    return b"".join((sizes.encode(), b"\n", *(files[path] for path in paths)))


def zipped(files: Mapping[str, bytes], method: int) -> bytes:
    """A zip. The same files always give the same bytes."""
    with ZipFile(content := BytesIO(), "w") as packed:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            packed.writestr(entry, files[name], method)
    return content.getvalue()


def as_gzip(content: bytes) -> bytes:
    """For what the browser must unpack itself."""
    return remembered("gzip", content, lambda: gzip.compress(content, mtime=0))


def as_xz(content: bytes) -> bytes:
    """A third smaller, for what Python can unpack once it runs."""
    return remembered("xz", content, lambda: lzma.compress(content, check=lzma.CHECK_NONE))


def remembered(method: str, content: bytes, make: Callable[[], bytes]) -> bytes:
    """What a slow method makes of some bytes, from the cache if it can be."""
    arrays = cached(
        f"{method} ".encode() + content, lambda: {"made": np.frombuffer(make(), np.uint8)}
    )
    return arrays["made"].tobytes()
