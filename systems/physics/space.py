"""The bodies of a world, on pymunk.

The transform table is the truth. Each tick it is written to the bodies and read back, in bulk,
so rules and tweens move things just by changing transforms.
"""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import pymunk
from pymunk import batch

from components.bodies import Body, Container
from engine.entity import Entity, slots
from engine.expression.functions import clamp
from engine.faults import FaultError
from engine.prefab import Prefab
from engine.store import derived
from engine.transform import COLUMNS, MOTION, POSE, POSITION, RADIUS, SCALE, VELOCITY, Floats
from engine.units import TICK, Point, ticks_in
from engine.world import World
from systems.physics.contacts import ContactLog
from systems.physics.layers import filters_for, stops
from systems.physics.shapes import SLOP, build, circle_radius

if TYPE_CHECKING:
    from systems.physics.bodies import Physics

_FIELDS = batch.BodyFields
_MOTION_FIELDS = _FIELDS.ANGLE | _FIELDS.POSITION | _FIELDS.VELOCITY | _FIELDS.ANGULAR_VELOCITY

_TICKS_PER_CHORD = 2
_CROWD, _SAMPLE, _MOST_NEIGHBOURS = 320, 40, 40


@dataclass(eq=False)
class _Member:
    """An entity's presence in the pymunk space."""

    entity: Entity
    part: Body | Container
    body: pymunk.Body
    shapes: list[pymunk.Shape]
    scale: float
    is_free: bool
    filter: pymunk.ShapeFilter | None = None


class _Roster:
    """The members in the order of pymunk's batch interface, as arrays."""

    def __init__(self, members: list[_Member], keep: Floats) -> None:
        free = np.array([member.is_free for member in members], bool)
        self.members = members
        self.slots = slots(member.entity for member in members)
        self.fixed = np.flatnonzero(~free)
        cells = self.slots[:, None] * COLUMNS + np.arange(COLUMNS)
        self.sent = cells[:, MOTION].copy()
        """Where their motion is in the flattened transform table, which is quickest to index."""
        self.received = np.arange(self.sent.size).reshape(-1, 6)[free].ravel()
        self.moved = self.sent[free].ravel()
        """Where the motion of the free ones is in what pymunk gives, and in that table."""
        self.watched = np.append(cells[:, SCALE], cells[self.fixed, POSE])
        """Where the scales are in it, and the poses of the fixed ones."""
        self.motion = np.empty(self.sent.shape)
        self.buffer = batch.Buffer()
        self.buffer.set_float_buf(self.motion)
        self.keep = np.where(free[:, None], keep, (1, 1, 1, 0, 0, 0))
        """What a tick's drag multiplies each one's motion by."""
        self.scales = np.array([member.scale for member in members])
        bodies = enumerate(member.part for member in members)
        paced = [(i, b) for i, b in bodies if type(b) is Body and b.speed and free[i]]
        self.paced = self.slots[[index for index, _ in paced]]
        """The transform rows of those with a constant speed."""
        self.paces = np.array([(body.speed, math.radians(body.lowest)) for _, body in paced])
        self.poses = self.actual_poses()
        """Where the fixed ones were sent in the last tick."""
        self.followed = b""
        """What is watched, as the space has it."""

    def actual_poses(self) -> Floats:
        """Where the fixed ones are in the space."""
        fixed = (self.members[index].body for index in self.fixed)
        return np.reshape([(body.angle, *body.position) for body in fixed], (-1, 3))


class Space:
    """One world's bodies in pymunk."""

    def __init__(self, settings: "Physics.Settings") -> None:
        self.settings = settings
        self._space = pymunk.Space()
        self._space.solver_mode = pymunk.SolverMode.BASELINE  # The others depend on the CPU.
        self._space.gravity = (0, settings.gravity)
        self._space.collision_slop = SLOP
        self._members: dict[tuple[int, type], _Member] = {}
        self._contacts = ContactLog(self._space)
        self._edition = -1
        self._read = batch.Buffer()
        self._keep = np.exp(
            -TICK * np.array([0, 0, 0, settings.drag, settings.drag, settings.spin_drag])
        )
        top, rise = (
            settings.top_speed,
            settings.top_speed if settings.top_rise is None else settings.top_rise,
        )
        self._most = np.array([np.inf, np.inf, np.inf, top, top, np.inf])
        self._least = -np.array([np.inf, np.inf, np.inf, top, rise, np.inf])

    def step(self, world: World) -> None:
        """Writes the transforms to the space, steps it, and reads them back."""
        roster = _roster_of(world, self)
        if world.edition != self._edition:
            # The two differ in the last digit, and recordings depend on when they are matched.
            self._edition, roster.poses = world.edition, roster.actual_poses()
            roster.followed = b""
        if roster.members:
            _keep_pace(world, roster)
            self._send(roster, table := world.transforms.now)
            for _ in range(self.settings.steps):
                self._space.step(TICK / self.settings.steps)
            self._read.clear()
            batch.get_space_bodies(self._space, _MOTION_FIELDS, self._read)
            table.put(roster.moved, np.frombuffer(self._read.float_buf()).take(roster.received))
            _keep_pace(world, roster)
        self._contacts.report(world)

    def sweep(
        self, world: World, start: Point, end: Point, piece: Prefab
    ) -> tuple[Point, Entity | None]:
        """Where a round piece that moves in a straight line first touches a body, and which."""
        radius = piece.radius
        (left, right), (top, bottom) = sorted((start.x, end.x)), sorted((start.y, end.y))
        box = pymunk.BB(left - radius, top - radius, right + radius, bottom + radius)
        # The space's own segment query ignores the radius when it picks the shapes to test.
        hits = (
            (hit.alpha, self._contacts.owners[shape])
            for shape in self._space.bb_query(box, pymunk.ShapeFilter())
            if (hit := shape.segment_query(start, end, radius))
            and stops(world, world.entities.get(self._contacts.owners[shape]), piece)
        )
        share, owner = min(hits, default=(1.0, -1))
        return start.moved(end.minus(start), share), world.entities.get(owner)

    def flight(
        self, world: World, start: Point, velocity: Point, piece: Prefab, seconds: float
    ) -> tuple[list[Point], Entity | None]:
        """The path of a free piece up to its first touch, by the solver's own steps."""
        path, steps, gravity = [start], self.settings.steps, self.settings.gravity
        (x, y), (across, down), step = start, velocity, TICK / steps
        keep, (_, rise), (top, _) = (
            row[VELOCITY].tolist() for row in (self._keep, self._least, self._most)
        )
        for tick in range(1, ticks_in(seconds) + 1):
            across, down = clamp(across * keep[0], -top, top), clamp(down * keep[1], rise, top)
            for _ in range(steps):
                x, y, down = x + across * step, y + down * step, down + gravity * step
            if tick % _TICKS_PER_CHORD == 0:
                end, struck = self.sweep(world, path[-1], Point(x, y), piece)
                path.append(end)
                if struck:
                    return path, struck
        return path, None

    def enrol(self, world: World) -> _Roster:
        """Brings the space in line with the components."""
        rows: list[tuple[Entity, Body | Container]] = [*world.query(Container), *world.query(Body)]
        wanted = {(entity.id, type(part)): (entity, part) for entity, part in rows}
        for key, member in list(self._members.items()):
            if key not in wanted or wanted[key][1] is not member.part:
                self._space.remove(*member.shapes, member.body)
                del self._members[key]
                for shape in member.shapes:
                    del self._contacts.owners[shape]
        if len(wanted) > _CROWD:
            _refuse_heap(world)
        for key, (entity, part) in wanted.items():
            if key not in self._members:
                body, shapes = build(part, entity.transform)
                is_free, scale = body.body_type == pymunk.Body.DYNAMIC, entity.transform.scale
                self._members[key] = _Member(entity, part, body, shapes, scale, is_free)
                self._contacts.owners |= dict.fromkeys(shapes, entity.id)
                self._space.add(body, *shapes)
                if is_free and not 0 < body.moment < np.inf:
                    name = entity.prefab.name
                    message = f"The `body` of `{name}` is free, but its shape has no area."
                    raise FaultError.at(world.definition.place_of("prefabs", name), message)
        members = list(self._members.values())
        filters = filters_for(world, [(member.entity, member.part) for member in members])
        for member, own in zip(members, filters, strict=True):
            for shape in member.shapes if own != member.filter else ():
                shape.filter = member.filter = own

        by_address = {member.body.id: member for member in members}
        self._read.clear()
        batch.get_space_bodies(self._space, _FIELDS.BODY_ID, self._read)
        addresses = np.frombuffer(self._read.int_buf(), np.uintp).tolist()
        return _Roster([by_address[address] for address in addresses], self._keep)

    def _resize(self, roster: _Roster, scales: Floats) -> None:
        for index in (scales != roster.scales).nonzero()[0]:
            member = roster.members[index]
            member.scale = scales[index]
            if member.shapes and isinstance(circle := member.shapes[0], pymunk.Circle):
                circle.unsafe_set_radius(circle_radius(member.entity.transform))
        roster.scales = scales

    def _send(self, roster: _Roster, table: Floats) -> None:
        motion = np.multiply(table.take(roster.sent), roster.keep, out=roster.motion)
        np.maximum(np.minimum(motion, self._most, out=motion), self._least, out=motion)
        if (watched := table.take(roster.watched).tobytes()) != roster.followed:
            roster.followed = watched
            self._resize(roster, table[roster.slots, SCALE])
            _move_fixed(roster)
        batch.set_space_bodies(self._space, _MOTION_FIELDS, roster.buffer)


def _move_fixed(roster: _Roster) -> None:
    """A fixed body that was moved travels there during the tick, and pushes what it meets."""
    poses = roster.motion.take(roster.fixed, axis=0)[:, POSE]
    if poses.tobytes() != roster.poses.tobytes():
        speeds = (poses - roster.poses)[:, [1, 2, 0]] / TICK
        roster.motion[roster.fixed], roster.poses = np.hstack((roster.poses, speeds)), poses


def _keep_pace(world: World, roster: _Roster) -> None:
    if len(roster.paced):
        (across, down), (speed, lowest) = (
            world.transforms.now[roster.paced, VELOCITY].T,
            roster.paces.T,
        )
        slope = np.maximum(np.arctan2(np.abs(down), np.abs(across)), lowest)
        way = np.copysign((np.cos(slope), np.sin(slope)), (across, down))
        world.transforms.now[roster.paced, VELOCITY] = (
            way * speed * (np.hypot(across, down) > 0)
        ).T


@derived(Body, Container)
def _roster_of(world: World, space: Space) -> _Roster:
    return space.enrol(world)


def _refuse_heap(world: World) -> None:
    """Bodies that lie on each other all touch, so their cost grows with the square."""
    rows = world.rows_of(Body)
    spots, radii = rows[:, POSITION] @ (1, 1j), np.maximum(rows[:, RADIUS] * rows[:, SCALE], 1)
    sample = slice(None, None, len(rows) // _SAMPLE + 1)
    neighbours = (np.abs(spots[sample, None] - spots) < radii[sample, None] + radii).sum(axis=1)
    if len(rows) and neighbours.mean() > _MOST_NEIGHBOURS:
        name = world.having(Body)[sample][neighbours.argmax()].prefab.name
        place = world.definition.place_of("prefabs", name)
        message = f"Too many bodies such as `{name}` are heaped on the same spots"
        raise FaultError.at(place, f"{message}: each overlaps over {_MOST_NEIGHBOURS} others.")
