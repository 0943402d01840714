"""Runs each contestant in a process of its own, and takes their turns in rotation."""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from engine.storage.folders import bundled, personal

Figures = dict[str, Any]

ARCADE_PYTHON = (
    Path(sys.prefix) / "arcade" / Path(sys.executable).parent.name / Path(sys.executable).name
)
GAMES = sorted(folder.name for folder in bundled("games").iterdir())
RELEASE_1 = "e50cf5d"
OLDER_GAMES = {  # With a level that both releases have
    **dict.fromkeys(("watermelon-drop", "fish-drop", "hex-garden", "pile-pop"), ""),
    "kawaii-fruits": "fruit_salad",
    "bubble-shooter": "base_camp",
    "peg-bounce": "butterfly",
    "tropical-merge": "banana_cay",
}


def _start(who: str, *job: object) -> "subprocess.Popen[str]":
    python = ARCADE_PYTHON if who == "arcade" else sys.executable
    line = [str(python), "-m", f"benchmarks.with_{who}", *map(str, job)]
    return subprocess.Popen(line, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def _answer(worker: "subprocess.Popen[str]", steps: int | None = None) -> str:
    assert worker.stdin and worker.stdout  # noqa: PT018
    if steps is not None:
        print(steps, file=worker.stdin, flush=True)
    return worker.stdout.readline() or sys.exit(f"This has failed: {worker.args!r}")


def _race(jobs: dict[str, tuple[object, ...]], rounds: int, steps: int) -> dict[str, Figures]:
    """Each one's figures. A first round warms it up, and ends before the next one starts."""
    with ExitStack() as exits:
        workers = {}
        for who, job in jobs.items():
            workers[who] = exits.enter_context(_start(who, *job))
            _answer(workers[who], steps * 4 if job[0] == "frame" else 1)
        turns = [
            {who: json.loads(_answer(w, steps)) for who, w in workers.items()}
            for _ in range(rounds)
        ]
    return {
        who: turns[-1][who] | _spread([ms for turn in turns for ms in turn[who]["times"]])
        for who in jobs
    }


def _spread(times: list[float]) -> Figures:
    return {
        "times": None,
        "ms": median(times),
        "p99": quantiles(times, n=100, method="inclusive")[-1],
        "worst": max(times),
    }


def ticks(_scratch: Path) -> Iterator[tuple[str, float]]:
    """A pile of awake bodies."""
    for count, steps in ((600, 30), (6000, 6)):
        peers = ("pymunk", "arcade") if count == 600 else ("pymunk",)
        found = _race(dict.fromkeys(("popdrop", *peers), ("pile", count)), 10, steps)
        yield from ((f"tick_{count}_{who}_ms", figures["ms"]) for who, figures in found.items())
        for peer in peers:
            yield f"tick_{count}_vs_{peer}", found["popdrop"]["ms"] / found[peer]["ms"]


def headless(scratch: Path) -> Iterator[tuple[str, float]]:
    """A whole drop game."""
    found = _race(dict.fromkeys(("popdrop", "pymunk"), ("drops", scratch / "drops.json")), 7, 1)
    yield from ((f"headless_{who}_ms", figures["ms"]) for who, figures in found.items())
    yield "headless_vs_pymunk", found["popdrop"]["ms"] / found["pymunk"]["ms"]


def frames(scratch: Path) -> Iterator[tuple[str, Any]]:
    """A mid-game frame of each game, and the memory that it takes."""
    games, scene = {}, scratch / "sprites.json"
    for game in GAMES:
        with _start("popdrop", "frame", game, scene) as warming:  # Fills the cache.
            _answer(warming, 150)
        ours, theirs = _race(
            {"popdrop": ("frame", game, scene), "arcade": ("frame", scene)}, 8, 40
        ).values()
        games[game] = {key: ours[key] for key in ("sprites", "draw_calls", "ms", "p99", "memory")}
        games[game] |= {"arcade_ms": theirs["ms"], "arcade_memory": theirs["memory"]}
        games[game]["ratio"] = ours["ms"] / theirs["ms"]
    yield "frames", games
    yield "frame_vs_arcade", max(game["ratio"] for game in games.values())
    yield "memory_vs_arcade", max(game["memory"] / game["arcade_memory"] for game in games.values())


def frame_cpu(scratch: Path) -> Iterator[tuple[str, Any]]:
    """The processor's time for a frame without GL, beside that of release 1.0."""
    top, games = Path(__file__).parents[1], {}
    packed = subprocess.run(["git", "archive", RELEASE_1], cwd=top, capture_output=True, check=True)
    with tarfile.open(fileobj=BytesIO(packed.stdout)) as archive:
        archive.extractall(scratch / "1.0", filter="data")
    for game in filter(GAMES.__contains__, OLDER_GAMES):
        script = top / "benchmarks" / "with_release.py"
        line = [sys.executable, str(script), game, OLDER_GAMES[game]]
        with ExitStack() as exits:
            pipes: dict[str, Any] = {
                "stdin": subprocess.PIPE,
                "stdout": subprocess.PIPE,
                "text": True,
            }
            both = [
                exits.enter_context(subprocess.Popen(line, cwd=tree, **pipes))
                for tree in (top, scratch / "1.0")
            ]
            turns = [
                [json.loads(_answer(worker, 1))["times"][0] for worker in both] for _ in range(6)
            ]
        ours, theirs = map(median, zip(*turns[1:], strict=True))
        games[game] = {"ms": ours, "release_1_ms": theirs, "ratio": ours / theirs}
    yield "frame_cpu", games
    yield "frame_cpu_vs_release_1", max((game["ratio"] for game in games.values()), default=0)


def _launch_seconds(who: str, *arguments: str) -> float:
    began = time.perf_counter()
    with _start(who, "launch", *arguments) as worker:
        _answer(worker)
        return time.perf_counter() - began


def launches(scratch: Path) -> Iterator[tuple[str, Any]]:
    """From starting the process to the first frame."""
    screens, theirs = {}, []
    for screen in ("launcher", *GAMES):
        arguments = () if screen == "launcher" else ("play", screen)
        shutil.rmtree(scratch / "home", ignore_errors=True)
        cold, warm = _launch_seconds("popdrop", *arguments), []
        for _ in range(5 if screen == "launcher" else 3):
            warm.append(_launch_seconds("popdrop", *arguments))
            theirs.append(_launch_seconds("arcade"))
        screens[screen] = {"warm_s": median(warm), "cold_s": cold}
    yield "launches", screens
    yield "launch_arcade_s", median(theirs)
    yield "launch_vs_arcade", screens["launcher"]["warm_s"] / median(theirs)
    yield (
        "slowest_launch_vs_arcade",
        max(times["warm_s"] for times in screens.values()) / median(theirs),
    )
    yield "cold_vs_warm", max(times["cold_s"] / times["warm_s"] for times in screens.values())


def live(scratch: Path) -> Iterator[tuple[str, Any]]:
    """A minute of busy play from an empty cache, and then a pause."""
    shutil.rmtree(scratch / "home", ignore_errors=True)
    with _start("popdrop", "live", "pile-pop", 60) as worker:
        found = json.loads(_answer(worker))
    yield from ((f"live_frame_{k}", v) for k, v in _spread(found["times"]).items() if v)
    yield "live_underflows", found["underflows"]
    yield "paused_core_share", found["idle"]


def web(scratch: Path) -> Iterator[tuple[str, Any]]:
    """Each game's export: its size, a second visit, and a frame without GL."""
    from benchmarks.with_browser import measure

    games = {g: measure(g, scratch, partial(_launch_seconds, "popdrop", "play", g)) for g in GAMES}
    yield "web", games
    yield "web_download_mb", max(game["download_mb"] for game in games.values())
    yield "web_visit_vs_native", max(game["visit_ratio"] for game in games.values())
    yield "web_frame_cpu_vs_native", max(game["frame_ratio"] for game in games.values())


def growth(scratch: Path) -> Iterator[tuple[str, Any]]:
    """Several jobs, at their usual size and at ten times that."""
    from benchmarks.growth import measure

    return measure(scratch)


PARTS: dict[str, Callable[[Path], Iterator[tuple[str, Any]]]] = {
    part.__name__: part
    for part in (frame_cpu, ticks, headless, frames, launches, live, web, growth)
}


def _furnish(exits: ExitStack, scratch: Path) -> None:
    """Gives the run a home, and a screen and a real-time sound sink if the machine can."""
    os.environ.setdefault("POPDROP_RUNTIME_CACHE", str(personal("cache") / "runtime"))
    os.environ |= {"POPDROP_HOME": str(scratch / "home"), "LIBGL_ALWAYS_SOFTWARE": "1"}

    def serve(*line: str) -> "subprocess.Popen[str]":
        server = subprocess.Popen(
            line, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
        )
        exits.enter_context(server)
        exits.callback(server.terminate)
        return server

    if shutil.which("Xvfb"):
        server = serve(
            "Xvfb",
            "-displayfd",
            "1",
            "-screen",
            "0",
            "1280x1200x24",
            "-noreset",
            "-nolisten",
            "tcp",
        )
        os.environ["DISPLAY"] = f":{server.stdout and server.stdout.readline().strip()}"
    if shutil.which("pulseaudio"):
        socket, alsa = scratch / "speaker", scratch / "alsa.conf"
        alsa.write_text(f'pcm.!default {{ type pulse server "unix:{socket}" }}', "utf-8")
        os.environ |= {"ALSA_CONFIG_PATH": str(alsa), "XDG_RUNTIME_DIR": str(scratch)}
        sink = f"module-native-protocol-unix auth-anonymous=1 socket={socket}"
        serve(
            "pulseaudio",
            "-n",
            "--exit-idle-time=-1",
            "--use-pid-file=no",
            "-L",
            "module-null-sink",
            "-L",
            sink,
        )


def _show(name: str, value: Any) -> None:
    if not isinstance(value, dict):
        print(f"{name:<26}{'not measured' if value is None else format(value, '.2f')}", flush=True)
        return
    print(f"{name:<18}" + "".join(f"{column:>14}" for column in next(iter(value.values()))))
    for row, cells in value.items():
        print(f"{row:<18}" + "".join(f"{cell:>14.4g}" for cell in cells.values()), flush=True)


def main() -> None:
    """Prints the figures as they come, or at the end as JSON."""
    parser = argparse.ArgumentParser("scripts/bench.py", description=__doc__)
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--only", choices=PARTS, action="append", help="run just this part")
    parser.add_argument("--game", choices=GAMES, action="append", help="measure just this game")
    options, figures = parser.parse_args(), {}
    GAMES[:] = options.game or GAMES
    with ExitStack() as exits:
        _furnish(exits, scratch := Path(exits.enter_context(tempfile.TemporaryDirectory())))
        for part in options.only or PARTS:
            for name, value in PARTS[part](scratch):
                figures[name] = value
                if not options.json:
                    _show(name, value)
    if options.json:
        print(json.dumps(figures))


main()
