"""What a person sees of a fetch. It goes to standard error, so `--json` stays clean."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn
from rich.prompt import Confirm


@contextlib.contextmanager
def progress(title: str) -> Iterator[Callable[[int, int | None], None]]:
    """Shows a bar, which pulses until it is told what is done of what total. A log gets a line."""
    console = Console(stderr=True)
    columns = (TextColumn(title, markup=False), BarColumn(), TaskProgressColumn())
    if not console.is_terminal:
        print(title, file=sys.stderr)
    with Progress(
        *columns, TimeElapsedColumn(), console=console, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
        bar.update(task, completed=1, total=1)


def agreed(question: str) -> bool:
    """Asks on a terminal. A script is not held up: there the answer is yes."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return True
    try:
        return Confirm.ask(question, console=Console(stderr=True), default=True)
    except EOFError as error:
        raise KeyboardInterrupt from error  # Ctrl-D is neither answer, and both download.
