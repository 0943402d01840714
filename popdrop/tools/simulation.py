"""`sim --save`: a session that continues from a file of the user's choice, and is written to it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from engine.faults import FaultError, Place
from engine.platform import current_platform
from engine.platform.inline import InlineWorker
from engine.storage.documents import NewerFormatError, parse
from popdrop.app.resuming import resume, store
from popdrop.app.save_file import SaveFile
from popdrop.app.save_format import Save
from popdrop.app.saves import SaveSlot
from popdrop.app.session import SIMULATED_EPOCH, Session


@contextmanager
def continued(
    session: Session, path: Path, level: int, tell: Callable[[str], None]
) -> Iterator[None]:
    """Resumes a session from a save, if there is one, and writes it there unless play fails."""
    path = path.resolve()
    if path.exists() and not path.with_name(f"{path.name}.previous").exists():
        _refuse_other_files(path)
    notices: list[str] = []
    file = SaveFile(
        current_platform().files(path.parent), path.name, Save, path.name, notices.append
    )
    with closing(SaveSlot(path.name, file, InlineWorker())) as slot:
        if not slot.owned:
            raise FaultError.at(Place(path), "This save is open in a window or another command.")
        if slot.save.clock.now:  # No time passes meanwhile.
            session.skew = slot.save.clock.expected - SIMULATED_EPOCH
        notices.append(resume(session, slot, level))
        yield
        if not ((written := store(session, slot)) and written.result()):
            raise FaultError.at(Place(path), notices[-1])
    for notice in filter(None, notices):
        tell(notice)


def _refuse_other_files(path: Path) -> None:
    """A slip of the hand may name any file, which must not be set aside as a damaged save."""
    try:
        parse(Save, path.read_bytes())
    except NewerFormatError as error:
        raise FaultError.at(Place(path), "This save needs a newer Popdrop.") from error
    except ValueError as error:
        raise FaultError.at(Place(path), "This is not a save, or it is damaged.") from error
