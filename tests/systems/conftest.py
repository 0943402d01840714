import pytest

from engine.platform.desktop.graphics import headless_context
from systems.render.renderer import Renderer


@pytest.fixture(scope="module")
def renderer():
    renderer = Renderer(headless_context())
    yield renderer
    renderer.release()
