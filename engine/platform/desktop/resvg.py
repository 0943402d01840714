"""Draws SVG with resvg, which holds Python's lock for as long as that takes.

A worker thread would so hold up frames and sound all the same. It has this file run as a helper,
which ends with its input.
"""

import atexit
import pickle
import subprocess
import sys
import threading
from contextlib import suppress
from functools import cache
from typing import Any

import resvg_py

_asking = threading.Lock()


def png_of(svg: str, **options: Any) -> bytes:
    """A drawing as a PNG file. Raises `ValueError` if resvg refuses it."""
    if threading.current_thread() is not threading.main_thread():
        with _asking, suppress(OSError, EOFError, pickle.PickleError):
            helper = _helper()
            assert helper.stdin is not None
            assert helper.stdout is not None
            helper.stdin.write(pickle.dumps((svg, options)))
            helper.stdin.flush()
            if png := bytes(pickle.load(helper.stdout)):
                return png
    return resvg_py.svg_to_bytes(svg, **options)  # What the helper has failed on is raised here.


def serve() -> None:
    """Draws what comes on standard input."""
    with open(0, "rb") as jobs, open(1, "wb") as answers, suppress(EOFError):
        while True:
            svg, options = pickle.load(jobs)
            png = b""
            with suppress(ValueError):
                png = resvg_py.svg_to_bytes(svg, **options)
            pickle.dump(png, answers)
            answers.flush()


@cache
def _helper() -> "subprocess.Popen[bytes]":
    """A desktop build cannot run a file, and has a flag for this."""
    line = ["--draw-svg"] if getattr(sys, "frozen", False) else ["-P", __file__]
    pipe = subprocess.PIPE
    helper = subprocess.Popen(
        [sys.executable, *line], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL
    )
    atexit.register(helper.communicate)
    return helper


if __name__ == "__main__":
    serve()
