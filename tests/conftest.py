import os
from contextlib import ExitStack
from pathlib import Path

import pytest
from hypothesis import settings

from popdrop.app.parts import load_parts
from tests.desktop import Desktop
from tests.kit import write_game

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")
load_parts()

# No test may reach Pyodide's real distribution. This is set on import so that it holds for
# fixtures of every scope and for child processes.
os.environ["POPDROP_PYODIDE_URL"] = (Path(__file__).parent / "no-distribution").as_uri()


def pytest_collection_modifyitems(items):
    """The web's runtime takes minutes to fetch, which is best begun at once."""
    items.sort(key=lambda item: "export" not in item.path.parts[-2:])


@pytest.fixture(scope="session")
def shared_cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def home(tmp_path, shared_cache, monkeypatch):
    """An empty POPDROP_HOME and no display. Only the cache is shared, to save time."""
    folder = tmp_path / "home"
    folder.mkdir()
    (folder / "cache").symlink_to(shared_cache)
    monkeypatch.setenv("POPDROP_HOME", str(folder))
    monkeypatch.delenv("DISPLAY", raising=False)
    return folder


@pytest.fixture
def make_game(tmp_path):
    """Writes a game from YAML text and other files, and returns its folder."""
    return lambda text, files=None: write_game(tmp_path / "mine", text, files)


@pytest.fixture
def desktop(home):
    """Starts X servers, which end with the test."""
    with ExitStack() as exits:
        yield lambda size="1280x1200", dpi=96, kind=Desktop: kind(exits, home, size, dpi)
