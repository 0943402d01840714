"""Sets Popdrop up, then runs the linters, the type checker and the tests.

With arguments it runs only pytest, and passes them on.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

from bootstrap import ROOT, check_javascript, prepare, run

LINTERS = [("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",)]
# Tests in a window or a browser mostly wait, so four workers suit even two cores.
TESTS = ("pytest", "--numprocesses", "4", "--dist", "worksteal", "-q")


def lint() -> list[str]:
    """The names of the linters and type checkers that fail."""
    failed = [" ".join(command[:2]) for command in LINTERS if run(*command, folder=ROOT)]
    return failed + ["npm run check"] * bool(check_javascript())


if __name__ == "__main__":
    prepare(tests=True)
    if sys.argv[1:]:
        sys.exit(run("pytest", *sys.argv[1:], folder=ROOT))
    with ThreadPoolExecutor() as beside:
        linting = beside.submit(lint)
        failed = ["pytest"] * bool(run(*TESTS, folder=ROOT)) + linting.result()
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
