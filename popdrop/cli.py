"""The `popdrop` program."""

import sys
from collections.abc import Callable

import typer

from popdrop.commands import making, playing, testing
from popdrop.reporting import BUG, report_crash

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(playing.launcher)
_COMMANDS: dict[str, Callable[..., None]] = {
    "play": playing.play,
    "list": playing.list_games,
    "replay": playing.replay,
    "install": playing.install,
    "uninstall": playing.uninstall,
    "doctor": playing.doctor,
    "new": making.new,
    "explain": making.explain,
    "schema": making.schema,
    "pack": making.pack,
    "check": testing.check,
    "test": testing.run_scenarios,
    "sim": testing.sim,
    "balance": testing.balance,
}
for name, command in _COMMANDS.items():
    app.command(name)(command)


def main() -> None:
    """Runs a command. Even a bug ends in a message, with its traceback in a report."""
    for stream in (sys.stdout, sys.stderr):  # A console may lack the script of a title.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        app(prog_name="popdrop")
    except Exception as error:
        report_crash(error)
        sys.exit(BUG)
