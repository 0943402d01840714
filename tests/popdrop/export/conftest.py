import os
from pathlib import Path

import pytest

from popdrop.export.runtime import fetch_runtime

# No test may reach Pyodide's real distribution. This is set on import so that it holds for
# fixtures of every scope and for child processes.
os.environ["POPDROP_PYODIDE_URL"] = (Path(__file__).parent / "no-distribution").as_uri()


@pytest.fixture(scope="session")
def runtime_cache(tmp_path_factory):
    """One for the whole run, unless the developer names a lasting one."""
    if chosen := os.environ.get("POPDROP_RUNTIME_CACHE"):
        return Path(chosen)
    top = tmp_path_factory.getbasetemp()
    return (top.parent if "PYTEST_XDIST_WORKER" in os.environ else top) / "runtime"


@pytest.fixture
def runtime(runtime_cache, monkeypatch):
    """The real runtime without physics, from the package registries."""
    monkeypatch.setenv("POPDROP_RUNTIME_CACHE", str(runtime_cache))
    return fetch_runtime(physics=False)
