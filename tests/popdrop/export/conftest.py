import os
import subprocess
from pathlib import Path

import pytest
from filelock import FileLock

from popdrop.export.runtime import fetch_runtime
from tests.browser import chromium, hosted
from tests.kit import POPDROP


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


@pytest.fixture(scope="session")
def sites(runtime_cache, tmp_path_factory):
    """A folder of exports that all workers share."""
    top = tmp_path_factory.getbasetemp()
    (folder := (top.parent if "PYTEST_XDIST_WORKER" in os.environ else top) / "sites").mkdir(
        exist_ok=True
    )
    return folder


@pytest.fixture
def export(sites, runtime_cache):
    """Exports games with the real command, once for each name unless told `again`."""

    def export(name, *games, again=False, env=os.environ):
        env = env | {
            "POPDROP_RUNTIME_CACHE": str(runtime_cache),
            "POPDROP_HOME": str(sites / "home"),
        }
        with FileLock(sites / "lock"):
            if again or not (sites / name).exists():
                line = [*POPDROP, "export", *map(str, games), "--web", "-o", sites / name]
                result = subprocess.run(line, capture_output=True, text=True, env=env, timeout=900)
                assert result.returncode == 0, result.stderr
        return sites / name

    return export


@pytest.fixture
def host(sites):
    """Each export is in a folder beneath its address."""
    with hosted(sites) as server:
        yield server


@pytest.fixture
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def garden(export, host):
    """The address of an export of one game without physics."""
    export("garden", "hex-garden")
    return f"{host.url}garden/"
