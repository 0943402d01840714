"""Popdrop, through its real systems, window and main loop. `__main__` names the jobs."""

import gc
import json
import os
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING, Any

from benchmarks import common
from systems.search.moves import offers_in

if TYPE_CHECKING:
    from popdrop.app.application import Application
    from popdrop.app.session import Session

DROP_GAME = "watermelon-drop"
LONGEST_GAME = 600


def pile(count: str) -> None:
    """A whole tick, and the spheres' instances written to a GL buffer."""
    from components.bodies import Container
    from engine.gl.atlas import Atlas
    from engine.gl.studio import Studio
    from engine.platform.desktop.graphics import headless_context
    from engine.units import Point
    from engine.viewport import Viewport
    from systems.render.painter import Painter
    from systems.render.pieces import paint_spheres
    from systems.render.scene import Scene
    from systems.ui.surface import Surface

    session, (width, height, spots) = (
        _started(str(Path(__file__).parent / "pile")),
        common.pile(int(count)),
    )
    world, gl = session.world, headless_context()
    [(jar, _)] = world.query(Container)
    world.attach(jar, Container(width=width, height=height, wall=common.WALL, bounce=common.BOUNCE))
    for spot in spots:
        world.spawn("filler", Point(*spot).moved(jar.transform.at))
    scene, atlas, buffer = (
        Scene(Surface(world)),
        Atlas(gl, lambda: None),
        gl.context.buffer(reserve=4),
    )

    def tick() -> None:
        scene.hear(session.tick())
        paint_spheres(painter := Painter(atlas, Studio(gl), Viewport(540, 960)), scene)
        for batch in painter.batches:
            buffer.orphan((rows := batch.packed()).nbytes)
            buffer.write(rows)

    for _ in range(common.SETTLING_TICKS):
        tick()
    assert world.playing
    common.serve(tick)


def drops(file: str) -> None:
    """Plays a whole game with the random bot for each step, and writes down what it dropped."""
    from components.bodies import Container
    from components.rail import Dropped
    from popdrop.tools.bots import RandomBot, play_out
    from systems.physics.outlines import outline

    session, bot = _started(DROP_GAME), RandomBot(1)
    world, made = session.world, []
    while world.playing:
        dropped = (e for e in session.tick(bot.inputs(world)) if isinstance(e, Dropped))
        made += [(world.ticks, event.piece.prefab.tier - 1, *event.at) for event in dropped]
    [(jar, container)], [chain] = world.query(Container), world.definition.chains.values()
    game = {
        "drops": made,
        "ticks": world.ticks,
        "radii": [world.definition.prefabs[name].radius for name in chain],
        "walls": [jar.transform.at.moved(point) for point in outline(container)],
    }
    Path(file).write_text(json.dumps(game), "utf-8")

    def play() -> None:
        session.start(session.game.level())
        play_out(session, RandomBot(1), LONGEST_GAME)

    common.serve(play)


def frame(game: str, file: str) -> None:
    """One tick and one frame in a window, from mid-game on, with the random bot playing."""
    from popdrop.app.loop import Loop
    from popdrop.tools.bots import RandomBot, SmartBot, play_out
    from systems.ui.buttons import PressButtons

    session = _started(game, last=True)
    lasting = session.world.definition.header.lasting
    seconds = LONGEST_GAME if lasting else play_out(session, RandomBot(1), LONGEST_GAME).ticks / 120
    session.start(session.world.definition)
    world = play_out(session, (SmartBot if lasting else RandomBot)(1), seconds)
    shown = dict.fromkeys(e for tag in ("sphere", "figure", "tile") for e in world.tagged(tag))
    Path(file).write_text(
        json.dumps([(*e.transform.at, e.prefab.radius or 30) for e in shown]), "utf-8"
    )
    app, dice = _application_of(session), RandomBot(1)
    loop = Loop(app)
    presenter = loop.presenter
    while dialogs := [o for o in offers_in(world) if app.front.page and o.promise]:
        session.tick(max(dialogs, key=lambda offer: offer.promise() if offer.promise else 0).move)
    on_board = [system for system in world.systems if not isinstance(system, PressButtons)]

    def draw() -> None:
        loop.advance(1)  # Without input: losing the focus to the peer must not pause it.
        presenter.window.gl.finish()

    def between_rounds() -> dict[str, Any]:
        """Makes a move, so that each round has effects in it."""
        if offers := [offer for system in on_board for offer in system.offers(world)]:
            app.front.pending += dice.choose(world, offers)
        assert app.front is app.board
        calls, memory = presenter.renderer.draw_calls, common.memory_megabytes()
        return {"memory": memory, "draw_calls": calls, "sprites": len(shown)}

    common.serve(draw, between_rounds)
    presenter.close()


def launch(*arguments: str) -> None:
    """Runs the program, and says when it has shown a frame that is not a progress bar."""
    gc.disable()  # As the program does, before the import below.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from popdrop.__main__ import main
    from popdrop.app.loop import Loop

    def first_frame(loop: Loop, ticks: int) -> None:
        advance(loop, ticks)
        loop.presenter.window.gl.finish()
        print("shown", flush=True)
        loop.presenter.window.stop()

    advance, sys.argv[1:] = Loop.advance, arguments
    Loop.advance = first_frame  # type: ignore[assignment, method-assign]
    main()


def live(game: str, seconds: str) -> None:
    """Plays in real time with sound and saves, then pauses. Reports hitches and the idle cost."""
    from engine.platform.desktop.speaker import Speaker
    from popdrop.app.loop import Loop
    from popdrop.tools.bots import RandomBot

    session, bot = _started(game), RandomBot(1)
    app = _application_of(session)
    loop, times = Loop(app), []
    presenter, paused_at = loop.presenter, time.perf_counter() + float(seconds)
    report: dict[str, Any] = {}

    def play(now: float) -> None:
        if not session.world.playing:
            session.restart()
            app.enter(session)
        for _ in range(due := presenter.ticks_due(now)):
            app.front.pending += bot.inputs(session.world)
        began = time.perf_counter()
        loop.advance(due)
        times.append(1000 * (time.perf_counter() - began))

    def frame(now: float) -> None:
        if now < paused_at:
            play(now)
            return
        if not report:
            speaker = presenter.speaker
            heard = isinstance(speaker, Speaker) and speaker.playing
            report.update(
                times=times[1:], underflows=vars(speaker)["underflows"] if heard else None
            )
            app.command("back")
        loop.frame(now)
        if now > paused_at + 2:
            began = report.setdefault("began", time.process_time())
            if now > paused_at + 7:
                report["idle"] = (time.process_time() - began) / 5
                presenter.window.stop()

    presenter.window.run(frame, loop.close)
    print(json.dumps(report))


def _started(game: str, *, last: bool = False) -> "Session":
    from popdrop.app.parts import load_game
    from popdrop.app.session import Session

    session = Session(load_game(game), seed=1)
    session.start(session.game.level(session.game.level_numbers[-1] if last else 1))
    return session


def _application_of(session: "Session") -> "Application":
    from popdrop.app.application import Application
    from popdrop.app.saves import Saves
    from popdrop.app.session import Session

    app = Application(Session, Saves())
    app.enter(session)
    return app


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
