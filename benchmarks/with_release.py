"""A mid-game frame without GL. It runs in today's tree, or in a checkout of release 1.0."""

import gc
import json
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

FRAMES, LONGEST_GAME, LASTING_SECONDS = 480, 100, 120
_MOVED = {  # Where release 1.0 has what has moved since
    "popdrop.app.parts": "popdrop.parts",
    "popdrop.app.session": "popdrop.session",
    "popdrop.app.replay": "popdrop.replay",
    "popdrop.tools.bots": "popdrop.bots",
    "engine.platform.desktop.graphics": "engine.gl.context",
    "systems.render.layers": "systems.render.board",
}


def _from(module: str, name: str) -> Any:
    is_old = Path("popdrop/theatre.py").exists()
    return getattr(import_module(_MOVED.get(module, module) if is_old else module), name)


def _recording(game: Any, level: str) -> Any:
    """Up to the middle of the random bot's game and four seconds more. Both play it alike."""
    play_out, bot = (_from("popdrop.tools.bots", name) for name in ("play_out", "RandomBot"))
    definition = game.level(game.level_names.index(level) + 1 if level else 1)

    def played(bot: Any, seconds: float) -> Any:
        session = _from("popdrop.app.session", "Session")(game, seed=1)
        session.start(definition)
        play_out(session, bot(1), seconds)
        return session

    if definition.header.lasting:
        return played(_from("popdrop.tools.bots", "SmartBot"), LASTING_SECONDS).recording()
    ticks = played(bot, LONGEST_GAME).world.ticks
    return played(bot, min(ticks - 1, (ticks + FRAMES) // 2) / 60).recording()


def rounds(game_id: str, level: str) -> Any:
    """What plays and paints those frames once, and returns their mean in milliseconds."""
    game = _from("popdrop.app.parts", "load_game")(game_id)
    recording, gl = (
        _recording(game, level),
        _from("engine.platform.desktop.graphics", "headless_context")(),
    )
    atlas, studio = (
        _from("engine.gl.atlas", "Atlas")(gl, lambda: None),
        _from("engine.gl.studio", "Studio")(gl),
    )
    new_painter, viewport = (
        _from("systems.render.painter", "Painter"),
        _from("engine.viewport", "Viewport")(540, 960),
    )
    paint_scene = _from("systems.render.layers", "paint_scene")

    def frames(replay: Any) -> None:
        scene = _from("systems.render.scene", "Scene")(replay.surface)
        while replay.remaining:
            scene.hear(replay.tick())
            paint_scene(painter := new_painter(atlas, studio, viewport), scene)
            for batch in (*(painter.scenery or ()), *painter.batches):
                batch.packed()

    def one_round() -> float:
        replay = _from("popdrop.app.replay", "Replay")(game, recording)
        while replay.remaining > FRAMES:
            replay.tick()
        gc.collect()
        count, began = replay.remaining, time.thread_time()
        frames(replay)
        return float(1000 * (time.thread_time() - began) / count)

    return one_round


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    one_round = rounds(*sys.argv[1:])
    for _ in sys.stdin:
        print(json.dumps({"times": [one_round()]}), flush=True)
