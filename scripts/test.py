"""Sets Popdrop up, then runs the linters, the type checker and the tests.

With arguments it runs only pytest, and passes them on.
"""

import sys

from bootstrap import ROOT, check_javascript, prepare, run

# Tests in a window mostly wait, so three workers suit even two cores.
CHECKS = [
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--numprocesses", "3", "--dist", "worksteal", "-q"),
]

if __name__ == "__main__":
    prepare(tests=True)
    commands = [("pytest", *sys.argv[1:])] if sys.argv[1:] else CHECKS
    failed = [" ".join(command[:2]) for command in commands if run(*command, folder=ROOT)]
    if not sys.argv[1:] and check_javascript():
        failed.append("npm run check")
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)
