"""Keys and gamepad: a focus among the buttons, or a pointer that the input systems steer."""

from collections import deque

from components.camera import Camera
from components.drag import Held
from components.widgets import Button, List, Slot
from engine.inputs import Leap, Push, Watch
from engine.units import ORIGIN, Point
from systems.lens import lens_of
from systems.ui.layout import Placed, open_dialogs, reachable
from systems.ui.surface import Surface

_FIRST_REPEAT, _REPEAT = 20, 7  # Ticks until a held direction hops again.
_SLOWEST, _FASTEST, _GAIN = 2.0, 8.0, 0.25  # Units a tick, and what each tick adds.
_SCROLL_STEP = 110
_PAGE_SHARE = 0.9  # Of a list's height, so that a page overlaps the last.
_STILL = Push(ORIGIN, 0, False)


class Navigator:
    """Gives the surface in front the same inputs as a pointer would."""

    def __init__(self) -> None:
        self._held = ORIGIN
        self._presses: deque[Point] = deque()
        self._ticks = self._pressed_at = 0
        self._pressing: Surface | None = None

    def hold(self, direction: Point, *, resumed: bool = False) -> None:
        """Takes a direction. Each new one counts, even if it is let go within a tick."""
        if direction not in (ORIGIN, self._held) and not resumed:
            self._presses.append(direction)
        if direction != self._held:
            self._held, self._ticks = direction, int(resumed)

    def tick(self, surface: Surface) -> None:
        """Moves the focus or the pointer. Call it before each tick of the surface."""
        if self._pressing and self._pressing.world.ticks > self._pressed_at:
            pressed, self._pressing = self._pressing, None
            if not pressed.holding:  # It picked nothing up.
                pressed.at_cursor("release")
        if fresh := bool(self._presses):
            direction, self._ticks = self._presses.popleft(), 0
        elif (direction := self._held) == ORIGIN:
            return
        hop = fresh or (self._ticks >= _FIRST_REPEAT and self._ticks % _REPEAT == 0)
        push = Push(direction, min(_FASTEST, _SLOWEST + self._ticks * _GAIN), hop, fresh)
        self._ticks += 1
        if _steered(surface, push):
            surface.at_cursor("drag" if surface.holding else "hover")
        elif hop and surface.keyed and not surface.guarded:
            _move_focus(surface, direction)
        surface.keyed = True

    def act(self, surface: Surface) -> None:
        """Presses the focused button. On the board it taps, picks up or puts down."""
        world = surface.world
        if surface.holding:
            surface.at_cursor("release")
        elif _steered(surface, _STILL):
            moves = (s.acted(world, surface.cursor) for s in world.systems if surface.cursor)
            if move := next(filter(None, moves), None):
                surface.pending += move
            else:
                surface.at_cursor("press")
                self._pressing, self._pressed_at = surface, world.ticks
        elif focused := surface.focused():
            surface.press_by_key(focused.press)
        surface.keyed = True

    def leap(self, surface: Surface, where: Leap) -> None:
        """Scrolls the topmost list by a page, or to an end. The focus comes along."""
        widgets = reachable(surface.world, surface.scroll)
        lists = [
            placed for placed in widgets if isinstance(placed.widget, List) and placed.overflow
        ]
        if not lists or surface.guarded:
            return
        scrolling, forward = lists[-1], where in ("page_down", "end")
        page = scrolling.rect.size.y * _PAGE_SHARE
        distance = scrolling.overflow if where in ("home", "end") else page
        surface.scroll_by(scrolling, distance if forward else -distance)
        rows = [
            placed.press
            for placed in reachable(surface.world, surface.scroll)
            if isinstance(placed.widget, Button)
            and placed.clip == scrolling.rect
            and placed.in_sight
            and not placed.widget.destroys
        ]
        surface.focus.pop(surface.page, None)
        if rows:
            surface.focus[surface.page] = rows[-1 if forward else 0]
        surface.keyed = True

    def switch(self, surface: Surface) -> None:
        """Goes between board and buttons. It takes a carried piece to a slot, and back."""
        if surface.world.having(Held) and surface.cursor:
            lens = lens_of(surface.world)
            here = lens.to_canvas(surface.cursor)
            slots = (p.rect for p in reachable(surface.world) if isinstance(p.widget, Slot))
            if slot := next((slot for slot in slots if not slot.holds(here)), None):
                surface.cursor = lens.to_world(slot.centre)
            else:
                _steered(surface, _STILL)
            surface.at_cursor("drag")
        elif not open_dialogs(surface.world):
            surface.on_buttons = not surface.on_buttons
            _steered(surface, _STILL)
        surface.keyed = True


def _steered(surface: Surface, push: Push) -> bool:
    """Moves the surface's cursor, unless it is the buttons that have the focus."""
    world = surface.world
    if surface.on_buttons or open_dialogs(world) or not world.playing:
        return False
    moves = (system.pushed(world, push) for system in world.systems)
    if (move := next((move for move in moves if move is not None), None)) is not None:
        surface.pending += move
        push = _STILL
    for system in world.systems:
        if at := system.steer(world, surface.cursor, push):
            surface.cursor = at
            if world.having(Camera):
                surface.pending.append(Watch(at))
            return True
    surface.on_buttons = move is None
    return move is not None


def _move_focus(surface: Surface, direction: Point) -> None:
    widgets = reachable(surface.world, surface.scroll, whole=True)
    lists = [p for p in widgets if isinstance(p.widget, List) and p.overflow]
    for placed in lists:  # A list with nothing to focus is read by scrolling.
        room = placed.overflow - placed.scrolled if direction.y > 0 else placed.scrolled
        if direction.y and room and not any(isinstance(p.widget, Button) for p in placed.walk()):
            surface.scroll_by(placed, direction.y * _SCROLL_STEP)
            return
    buttons = [placed for placed in widgets if isinstance(placed.widget, Button)]
    if (start := surface.focused()) is None:  # Any that there are, are destructive.
        if buttons:
            surface.focus[surface.page] = buttons[0].press
        return

    def effort(placed: Placed) -> tuple[bool, bool, float]:
        """Lowest for the nearest button ahead. Within a list, its own rows come first."""
        x, y = placed.rect.centre.minus(start.rect.centre)
        ahead, aside = x * direction.x + y * direction.y, abs(x * direction.y - y * direction.x)
        hidden = placed.clip not in (None, start.clip) and not placed.in_sight
        return (
            hidden or ahead < 1 + aside / 4,
            start.clip not in (None, placed.clip),
            ahead + 2 * aside,
        )

    goal = min(buttons, key=effort)
    if effort(goal)[0]:
        return
    surface.focus[surface.page] = goal.press
    for placed in (placed for placed in lists if placed.rect == goal.clip):
        offset = goal.rect.centre.y - placed.rect.centre.y
        slack = max(0.0, (placed.rect.size.y - goal.rect.size.y) / 2 - 16)
        surface.scroll_by(placed, max(0.0, offset - slack) + min(0.0, offset + slack))
