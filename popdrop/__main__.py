"""The `popdrop` program."""

import gc
import os
import sys

from popdrop.cli.reporting import BUG, report_crash, reported


def main() -> None:
    """Runs a command. Even a bug ends in a message, with its traceback in a report."""
    if sys.getfilesystemencoding() == "ascii":  # Then no file could have an accent in its name.
        os.execv(
            sys.executable, [sys.executable, "-P", "-X", "utf8", "-m", "popdrop", *sys.argv[1:]]
        )
    for stream in (sys.stdout, sys.stderr):  # A console may lack the script of a title.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Our matrices are tiny.
    if sys.argv[1:2] in ([], ["play"]):
        gc.disable()  # Loading makes much that lasts and little garbage. The first frame ends this.
    try:
        match sys.argv[1:]:
            case []:
                _play(None)
            case ["play", game] if not game.startswith("-"):
                _play(game)
            case _:
                from popdrop.cli.parser import app

                app(prog_name="popdrop")
    except Exception as error:
        report_crash(error)
        sys.exit(BUG)


def _play(game: str | None) -> None:
    from popdrop.cli.window import open_window

    with reported():
        open_window(game)


if __name__ == "__main__":
    main()
