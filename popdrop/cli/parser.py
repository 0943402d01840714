"""The command line."""

from collections.abc import Callable

import typer

from popdrop.cli import making, playing, publishing, testing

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
    "edit": making.edit,
    "explain": making.explain,
    "schema": making.schema,
    "pack": making.pack,
    "export": publishing.export,
    "serve": publishing.serve,
    "check": testing.check,
    "test": testing.run_scenarios,
    "sim": testing.sim,
    "solve": testing.solve,
    "balance": testing.balance,
}
for name, command in _COMMANDS.items():
    app.command(name)(command)
