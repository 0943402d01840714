"""The web export in Chromium, beside the desktop."""

import shutil
import subprocess
import sys
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import fmean, median

from playwright.sync_api import Page, sync_playwright

from benchmarks import frame_cpu
from engine.platform import current_platform
from popdrop.app.recording import Recording
from popdrop.export.server import ExportServer

ROUNDS = 5
_LATER = ("sounds", "photographs")  # A page fetches these as they are wanted.
_FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
_SET_UP = """
from pathlib import Path
Path("/r.json").write_text(recording)
cost = FrameCost(Recording.read(Path("/r.json")), page.loop.presenter.window.gl)
page.loop.presenter.window.stop()
"""
# A frame is shown once GL has finished, as on the desktop.
_SHOWN = """popdrop.ready.then(() => {
  popdrop.page.loop.presenter.window.gl.finish();
  return performance.now();
})"""


def measure(game: str, scratch: Path, desktop_launch: Callable[[], float]) -> dict[str, float]:
    """One game's figures. Each time is taken in turn with the desktop's."""
    site, file = scratch / game, scratch / "recording.json"
    _popdrop("export", game, "--web", "-o", site)
    _popdrop("sim", game, "--bot", "random", "--seconds", 20, "--record", file)
    sizes = {file: _packed_size(file) for file in site.rglob("*") if file.is_file()}
    with _visiting(site, scratch / "profile") as (page, url):
        desktop_launch()  # Fills the cache.
        launches = [(_seconds_to_open(page, url), desktop_launch()) for _ in range(3)]
        web_ms, native_ms = _frame_costs(page, url, file)
    web_s, native_s = map(median, zip(*launches, strict=True))
    return {
        "download_mb": sum(n for file, n in sizes.items() if file.parent.name not in _LATER) / 1e6,
        "whole_mb": sum(sizes.values()) / 1e6,
        "visit_s": web_s,
        "desktop_s": native_s,
        "visit_ratio": web_s / native_s,
        "frame_ms": web_ms,
        "desktop_ms": native_ms,
        "frame_ratio": web_ms / native_ms,
    }


def _popdrop(*arguments: object) -> None:
    line = [sys.executable, "-m", "popdrop", *map(str, arguments)]
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL)


def _packed_size(file: Path) -> int:
    return min(len(content := file.read_bytes()), len(zlib.compress(content)))


@contextmanager
def _visiting(site: Path, profile: Path) -> Iterator[tuple[Page, str]]:
    """A tab in a browser that has been to the site once."""
    shutil.rmtree(profile, ignore_errors=True)
    with ExportServer(site) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=shutil.which("chromium"),
            args=_FLAGS,
            viewport={"width": 540, "height": 960},
        )
        (page := browser.new_page()).goto(server.url)
        page.wait_for_function("navigator.serviceWorker.controller", timeout=120_000)
        page.goto("about:blank")
        yield page, server.url
        browser.close()
        server.shutdown()


def _seconds_to_open(page: Page, url: str) -> float:
    page.goto(url)
    milliseconds: float = page.evaluate(_SHOWN)
    page.goto("about:blank")
    time.sleep(1)  # The browser is still clearing up.
    return milliseconds / 1000


def _frame_costs(page: Page, url: str, file: Path) -> tuple[float, float]:
    """Means of a round, since a browser's clock is too coarse for one frame."""
    page.goto(url)
    page.evaluate("popdrop.ready")
    page.evaluate(
        "([code, recording]) => { const { pyodide, page } = popdrop;"
        " pyodide.globals.set('page', page); pyodide.globals.set('recording', recording);"
        " pyodide.runPython(code); }",
        [Path(frame_cpu.__file__).read_text("utf-8") + _SET_UP, file.read_text("utf-8")],
    )
    native = frame_cpu.FrameCost(Recording.read(file), current_platform().offscreen())
    rounds = [
        (
            fmean(page.evaluate("popdrop.pyodide.runPython('cost.times()').toJs()")),
            fmean(native.times()),
        )
        for _ in range(1 + ROUNDS)
    ]
    web, desktop = map(median, zip(*rounds[1:], strict=True))
    return web, desktop
