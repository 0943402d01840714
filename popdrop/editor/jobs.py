"""What takes long enough for a process of its own: judging a level, packing and exporting."""

import math
import multiprocessing
import time
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from statistics import median
from typing import NamedTuple

from engine.faults import FaultError, MachineError
from engine.loading.game import Game
from engine.storage.folders import personal
from popdrop.app.parts import load_parts
from popdrop.app.recording import Recording
from popdrop.app.session import Session
from popdrop.editor.project import Project
from popdrop.tools.bots import RandomBot, SmartBot, ticks_of
from popdrop.tools.packing import pack
from popdrop.tools.solving import solve
from systems.search.relevance import can_be_won

_SOLVING, _PERFECTING, _PLAYING = 40.0, 10.0, 20.0  # Seconds; the last for each bot
_GAMES, _LONGEST_GAME = 10, 900.0


class Report(NamedTuple):
    """What a job has found so far."""

    lines: list[str]
    win: Recording | None = None


Work = Callable[[Game, int, Callable[[Report], None]], None]


class Job:
    """Works on a game's drafts, and can be stopped at any time."""

    def __init__(self, title: str, work: Work, project: Project) -> None:
        self.title, self.game = title, project.game
        """As it was when the job began."""
        self.report, self.done = Report([]), False
        context = multiprocessing.get_context("spawn")  # A fork would copy the window's threads.
        self._news, sender = context.Pipe(duplex=False)
        level = project.definition.level.number
        arguments = (work, project.folder, project.drafts.now.texts, level, sender)
        self._process = context.Process(target=_run, args=arguments, daemon=True)
        self._process.start()
        sender.close()

    def poll(self) -> bool:
        """Takes any news, and says whether there was some."""
        if self.done or not self._news.poll():
            return False
        try:
            self.report = self._news.recv()
        except (EOFError, OSError):
            self.stop()
            self.report = self.report if self.report.lines else Report(["It has failed."])
        return True

    def stop(self) -> None:
        """Ends it."""
        self.done = True
        self._process.kill()
        self._process.join()
        self._news.close()


def _run(work: Work, folder: Path, drafts: dict[Path, str], level: int, news: Connection) -> None:
    try:
        load_parts()
        work(Game(folder, drafts=drafts), level, news.send)
    except FaultError as error:
        news.send(Report([fault.brief for fault in error.faults[:3]]))
    except (MachineError, OSError) as error:
        news.send(Report([str(error)]))


def judge(game: Game, level: int, tell: Callable[[Report], None]) -> None:
    """Whether a level can be won, how often, and in how many moves."""
    winnable = can_be_won(game.level(level))
    verdict, won, moves = solve(game, level, 1, _SOLVING, _PERFECTING)
    tell(
        report := Report(
            [verdict if winnable else "This game is endless."], won.recording() if won else None
        )
    )
    searched = won is not None and "bot" not in verdict
    for name, kind in (("smart", SmartBot), ("random", RandomBot))[searched:]:
        games = _played(game, level, kind)
        wins = [made for outcome, made, _ in games if outcome == "won"]
        if not games:
            report.lines.append(f"The {name} bot finished no game in {_PLAYING:g} seconds.")
        elif winnable:
            report.lines.append(f"The {name} bot wins {len(wins)} of {len(games)} games.")
        else:
            report.lines.append(f"The {name} bot scores about {median(g[2] for g in games):,.0f}.")
        if kind is SmartBot and won:
            moves = math.ceil(1.1 * median([moves, *wins])) + 1
        tell(report)
    if won:
        tell(report._replace(lines=[*report.lines, f"A fair par is {moves}."]))


def _played(game: Game, level: int, kind: type[RandomBot]) -> list[tuple[str, int, float]]:
    """The outcome, the moves and the score of as many games as there is time for."""
    games: list[tuple[str, int, float]] = []
    deadline = time.monotonic() + _PLAYING
    for seed in range(101, 101 + _GAMES):
        (session := Session(game, seed=seed)).start(game.level(level))
        bot = kind(seed)
        if any(time.monotonic() > deadline for _ in ticks_of(session, bot, _LONGEST_GAME)):
            break
        score = session.world.variables.values.get("score")
        games.append((session.world.outcome, bot.moves, score if isinstance(score, int) else 0))
    return games


def pack_up(game: Game, _level: int, tell: Callable[[Report], None]) -> None:
    """Writes a zip among the downloads."""
    pack(game, target := personal("downloads") / f"{game.id}.zip")
    tell(
        Report(
            [f"It is {target.name}, in {target.parent}.", "A friend drops it on Popdrop's window."]
        )
    )


def export_site(game: Game, _level: int, tell: Callable[[Report], None]) -> None:
    """Writes a zipped site among the downloads."""
    from popdrop.export.site import build_site, vet
    from popdrop.export.target import write_site

    vet([game])
    target = personal("downloads") / f"{game.id}-web.zip"
    write_site(build_site([game], movable=True), target)
    tell(
        Report(
            [f"It is {target.name}, in {target.parent}.", "Upload it to itch.io or any web host."]
        )
    )
