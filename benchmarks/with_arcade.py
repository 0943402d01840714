"""Arcade: `pile COUNT`, `frame FILE` to draw as many sprites as a game has, or `launch`."""

import json
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import arcade
import pymunk
from PIL import Image

from benchmarks import common

SIZE = (540, 960)


def pile(count: str) -> None:
    """Steps a pile with Arcade's physics engine, and fills its sprite list's buffers."""
    window = arcade.Window(*SIZE, antialiasing=False, visible=False)
    width, height, spots = common.pile(int(count))
    engine = arcade.PymunkPhysicsEngine(gravity=(0, common.GRAVITY))
    sprites, texture = (
        arcade.SpriteList(),
        arcade.make_circle_texture(int(2 * common.RADIUS), (255, 0, 0)),
    )
    side, floor = (width + common.WALL) / 2, height + common.WALL / 2
    corners = [(-side, 0), (-side, floor), (side, floor), (side, 0)]
    walls = [
        pymunk.Segment(engine.space.static_body, a, b, common.WALL / 2)
        for a, b in pairwise(corners)
    ]
    engine.space.add(*walls)
    for x, y in spots:
        sprites.append(sprite := arcade.Sprite(texture, center_x=x, center_y=y))
        engine.add_sprite(sprite)
        # Its own shapes are polygons, which would be slower than the circles that the others have.
        physical = engine.get_physics_object(sprite)
        engine.space.remove(physical.shape)
        physical.shape = pymunk.Circle(physical.body, common.RADIUS)
        physical.body.moment = pymunk.moment_for_circle(physical.body.mass, 0, common.RADIUS)
        engine.space.add(physical.shape)
    for shape in engine.space.shapes:
        shape.elasticity, shape.friction = common.BOUNCE**0.5, common.FRICTION**0.5

    def tick() -> None:
        for step in range(1, common.STEPS + 1):
            engine.step(1 / 60 / common.STEPS, resync_sprites=step == common.STEPS)
        sprites.write_sprite_buffers_to_gpu()

    for _ in range(common.SETTLING_TICKS):
        tick()
    common.serve(tick)
    window.close()


def frame(file: str) -> None:
    """Draws a background picture, a flat sprite for each piece, and a score."""
    window = arcade.Window(*SIZE, antialiasing=False)
    window.set_location(640, 0)  # A covered window would be cheaper to show.
    background = arcade.Texture(Image.radial_gradient("L").resize(SIZE).convert("RGBA"))
    sprites, textures = arcade.SpriteList(), {}
    for x, y, radius in json.loads(Path(file).read_text("utf-8")):
        if radius not in textures:
            textures[radius] = arcade.make_circle_texture(round(2 * radius), (255, 0, 0))
        sprites.append(arcade.Sprite(textures[radius], center_x=x, center_y=SIZE[1] - y))
    score = arcade.Text("1,234", 270, 900, font_size=44, anchor_x="center")

    def draw() -> None:
        window.dispatch_events()
        window.clear()
        arcade.draw_texture_rect(background, arcade.LBWH(0, 0, *SIZE))
        sprites.draw()
        score.draw()
        window.flip()
        window.ctx.finish()

    common.serve(draw, lambda: {"memory": common.memory_megabytes()})


def launch(*_: Any) -> None:
    """Shows one frame in a window with default settings."""
    window = arcade.Window(*SIZE)
    window.clear()
    window.flip()
    window.ctx.finish()
    print("shown", flush=True)


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
