"""What a frame costs without GL: a tick, layout, painting and packing. It runs in a page too."""

import gc
import time

from engine.gl.atlas import Atlas
from engine.gl.studio import Studio
from engine.platform.graphics import Graphics
from engine.viewport import Viewport
from popdrop.app.recording import Recording
from popdrop.app.replay import Replay, game_of
from systems.render.layers import paint_scene
from systems.render.painter import Painter
from systems.render.scene import Scene

FRAMES = 240
_VIEWPORT = Viewport(540, 960)


class FrameCost:
    """Paints the last frames of a recording, again and again."""

    def __init__(self, recording: Recording, gl: Graphics) -> None:
        self._recording, self._game = recording, game_of(recording)
        self._atlas, self._studio = Atlas(gl, lambda: None), Studio(gl)

    def times(self) -> list[float]:
        """The milliseconds of each. The first call also loads the pictures."""
        replay, times = Replay(self._game, self._recording), []
        while replay.remaining > FRAMES:
            replay.tick()
        scene = Scene(replay.surface)
        gc.collect()
        while replay.remaining:
            began = time.perf_counter()
            scene.hear(replay.tick())
            paint_scene(painter := Painter(self._atlas, self._studio, _VIEWPORT), scene)
            for batch in (*(painter.scenery or ()), *painter.batches):
                batch.packed()
            times.append(1000 * (time.perf_counter() - began))
        return times
