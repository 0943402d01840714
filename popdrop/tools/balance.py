"""Plays bots over many seeds on all cores, and sums their results up."""

import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import cache
from typing import Any, NamedTuple

from engine.loading.game import Game
from popdrop.app.parts import load_game
from popdrop.app.session import Session
from popdrop.tools.bots import BotName, make_bot, play_out

_CHART_WIDTH = 32


class Run(NamedTuple):
    """One game to play."""

    level: int
    bot: BotName
    seed: int


Result = tuple[Run, str, float]
"""With the outcome and the score."""


def play_all(game: Game, runs: Sequence[Run], seconds: float) -> Iterator[Result]:
    """Yields each result as it comes."""
    pool = ProcessPoolExecutor()
    try:
        jobs = [pool.submit(_play, game.reference, game.mode, run, seconds) for run in runs]
        yield from (job.result() for job in as_completed(jobs))
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def _loaded(reference: str) -> Game:
    return load_game(reference)


def _play(reference: str, mode: str, run: Run, seconds: float) -> Result:
    session = Session(_loaded(reference).in_mode(mode), seed=run.seed)
    session.start(session.game.level(run.level))
    world = play_out(session, make_bot(run.bot, run.seed), seconds)
    score = world.variables.values.get("score")
    return run, world.outcome, score if isinstance(score, int | float) else 0


def summarise(results: list[Result]) -> list[dict[str, Any]]:
    """A row for each level and bot."""
    groups = defaultdict(list)
    for run, outcome, score in sorted(results):
        groups[run.level, run.bot].append((outcome, score))
    rows = []
    for (level, bot), games in groups.items():
        outcomes, scores = zip(*games, strict=True)
        quartiles = statistics.quantiles(scores * (1 + (len(scores) == 1)), method="inclusive")
        spread = zip(
            ("min", "q1", "median", "q3", "max"),
            (min(scores), *quartiles, max(scores)),
            strict=True,
        )
        rows.append(
            {
                "level": level,
                "bot": bot,
                "runs": len(games),
                "win_rate": outcomes.count("won") / len(games),
                "unfinished": outcomes.count("playing"),
                "score": dict(spread) | {"mean": statistics.fmean(scores)},
            }
        )
    return rows


def table(rows: list[dict[str, Any]]) -> str:
    """The rows as text: figures, and beside them a chart of wins and of scores."""
    top = max(row["score"]["max"] for row in rows) or 1
    head = f"{'level':>5} {'bot':<7}{'won':>5} {'':<12}{'least':>8}{'median':>8}{'most':>8}"
    lines = [f"{head}  0{top:>{_CHART_WIDTH},.0f}"]
    for row in rows:
        score, wins = row["score"], "#" * round(10 * row["win_rate"])
        figures = "".join(f"{score[key]:>8,.0f}" for key in ("min", "median", "max"))
        left = f"{row['level']:>5} {row['bot']:<7}{row['win_rate']:>5.0%} [{wins:<10}]"
        lines.append(f"{left}{figures}  {_box_plot(score, top)}")
    lines.append("Scores: - all runs, = the middle half, O the median.")
    unfinished = "Level {level}, {bot}: {unfinished} of {runs} still going at the time limit."
    lines += [unfinished.format_map(row) for row in rows if row["unfinished"]]
    return "\n".join(lines)


def _box_plot(score: dict[str, float], top: float) -> str:
    at = {key: max(0, round(value / top * _CHART_WIDTH)) for key, value in score.items()}
    marks = (("O", "median", "median"), ("=", "q1", "q3"), ("-", "min", "max"))
    return "".join(
        next((mark for mark, low, high in marks if at[low] <= x <= at[high]), " ")
        for x in range(at["max"] + 1)
    )
