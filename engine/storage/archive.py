"""Games in zip files. A zip is a stranger's file: nothing in it is trusted."""

import contextlib
import shutil
import stat
import tempfile
import unicodedata
import zlib
from collections.abc import Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from engine.faults import Fault, FaultError, Place
from engine.storage.files import patiently
from engine.storage.folders import MANIFESTS, personal
from engine.storage.kinds import KINDS, NOTES
from engine.storage.names import belongs, leads_outside, objection_to
from engine.storage.trimming import UNPACKED, note_growth, note_use

MOST_FILES = 5000
MOST_UNPACKED_BYTES = 200_000_000

Entries = dict[PurePosixPath, ZipInfo]

_UTF8_FLAG = 0x800
_LEGACY_NAMES = (
    "the names of its files are not UTF-8, and nothing tells which code page they are in. "
    "Make it with `popdrop pack`, or use only ASCII in names"
)


def packed(files: Mapping[PurePosixPath, Path]) -> bytes:
    """A zip of files under their names. The same files always give the same bytes."""
    if faults := list(_name_faults(files)):
        raise FaultError(*faults)
    try:
        _refuse_excess([file.stat().st_size for file in files.values()])
    except ValueError as error:
        raise FaultError.at(None, f"This game cannot be packed: {error}.") from error
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name in sorted(files):
            entry = ZipInfo(str(name))
            entry.external_attr = (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, files[name].read_bytes(), ZIP_DEFLATED)
    return content.getvalue()


def _name_faults(files: Mapping[PurePosixPath, Path]) -> Iterator[Fault]:
    taken: dict[str, PurePosixPath] = {}
    for name, file in sorted(files.items()):
        twin = taken.setdefault(unicodedata.normalize("NFC", str(name)).casefold(), name)
        if objection := objection_to(name):
            yield Fault(f"`{name}` {objection}. Rename it.", Place(file))
        elif twin != name:
            message = f"`{name}` and `{twin}` are one file on Windows or macOS. Rename one."
            yield Fault(message, Place(file))


def unpack(source: Path, parent: Path) -> Path:
    """Unpacks a game into a new folder of `parent`, named by its id, and returns that."""
    with _reading(source) as archive:
        name, entries = _game_in(archive, source)
        _extract(archive, entries, parent)
    return parent / name


def opened(source: Path) -> Path:
    """The folder of a zip's game, in the cache or, failing that, among the temporary files."""
    with _reading(source) as archive:
        name, entries = _game_in(archive, source)
        return _cached(archive, entries) / name


def cached_copy(source: Path) -> Path:
    """The folder of all that a zip holds, in the same place."""
    with _reading(source) as archive:
        return _cached(archive, _entries(archive))


@contextlib.contextmanager
def _reading(source: Path) -> Iterator[ZipFile]:
    try:
        with ZipFile(source) as archive:
            yield archive
    except (BadZipFile, zlib.error, EOFError) as error:
        raise FaultError.at(Place(source), "This is not a zip file, or it is damaged.") from error
    except UnicodeDecodeError as error:
        message = f"This zip cannot be opened: {_LEGACY_NAMES}."
        raise FaultError.at(Place(source), message) from error
    except (ValueError, RuntimeError, OSError) as error:  # A password gives a RuntimeError.
        cause = getattr(error, "strerror", None) or error
        raise FaultError.at(Place(source), f"This zip cannot be opened: {cause}.") from error


def _game_in(archive: ZipFile, source: Path) -> tuple[str, Entries]:
    """The game's id, and its files under a folder of that name."""
    entries = _entries(archive)
    top = _top_of(entries)
    name = top.name or source.stem
    if name.startswith(".") or objection_to(PurePosixPath(name)):
        raise ValueError(f"`{name}` cannot be a game's id")
    inside = (path for path in entries if path.is_relative_to(top))
    return name, {name / path.relative_to(top): entries[path] for path in inside}


def _extract(archive: ZipFile, entries: Entries, folder: Path) -> None:
    for path, entry in entries.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        with archive.open(entry) as packed, (folder / path).open("wb") as file:
            shutil.copyfileobj(packed, file)  # It stops at the size that was checked.


def _cached(archive: ZipFile, entries: Entries) -> Path:
    """A cache may be damaged, and another window may be using it."""
    digests = {path: sha256(archive.read(entry)).digest() for path, entry in entries.items()}
    home = personal("cache") / UNPACKED / sha256(ascii(digests).encode()).hexdigest()[:16]
    note_use(home)  # Before it is looked at, so that nobody trims it meanwhile.
    if _holds(home, digests):
        return home.resolve()
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=home.parent))
    except OSError:
        _extract(archive, entries, home := Path(tempfile.mkdtemp()))
        return home.resolve()
    try:
        _extract(archive, entries, draft)
        if not _holds(home, digests):
            shutil.rmtree(home, ignore_errors=True)
            with contextlib.suppress(OSError):
                patiently(lambda: draft.rename(home))
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    note_growth(sum(entry.file_size for entry in entries.values()))
    return home.resolve()


def _holds(folder: Path, digests: dict[PurePosixPath, bytes]) -> bool:
    try:
        return all(sha256((folder / p).read_bytes()).digest() == d for p, d in digests.items())
    except OSError:
        return False


def _entries(archive: ZipFile) -> Entries:
    listed = archive.infolist()
    _refuse_excess([entry.file_size for entry in listed])
    entries = {}
    for entry in listed:
        path = PurePosixPath(name := _name_of(entry))
        if leads_outside(path):
            raise ValueError(f"`{name}` would land outside the game's folder")
        if not belongs(path) or name.endswith("/"):
            continue
        if stat.S_ISLNK(entry.external_attr >> 16):
            raise ValueError(f"`{name}` is a link")
        if objection := objection_to(path):
            raise ValueError(f"`{name}` {objection}")
        entries[path] = entry
    return entries


def _refuse_excess(sizes: list[int]) -> None:
    if len(sizes) > MOST_FILES:
        raise ValueError(f"it holds more than the limit of {MOST_FILES:,} files")
    if sum(sizes) > MOST_UNPACKED_BYTES:
        raise ValueError(f"it unpacks to more than the limit of {MOST_UNPACKED_BYTES:,} bytes")


def _name_of(entry: ZipInfo) -> str:
    """Names are UTF-8. macOS does not say so, and zipfile then takes them for code page 437."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_FLAG and _slashed(name) == _slashed(entry.orig_filename):
        suffix = PurePosixPath(name).suffix.lower()
        matters = suffix in KINDS and suffix not in NOTES  # A game can ask for it by name.
        name = name.encode("cp437").decode(errors="strict" if matters else "replace")
    return unicodedata.normalize("NFC", _slashed(name))


def _slashed(name: str) -> str:
    return name.replace("\\", "/")


def _top_of(entries: Entries) -> PurePosixPath:
    folders = {path.parent for path in entries if path.name in MANIFESTS}
    if not folders:
        raise ValueError(f"it holds no `{MANIFESTS[0]}`")
    top = min(folders, key=lambda folder: len(folder.parts))
    if not all(folder.is_relative_to(top) for folder in folders):
        raise ValueError("it holds several games")
    return top
