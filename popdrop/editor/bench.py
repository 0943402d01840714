"""A level on the bench: how it is shown, what is wrong with it, and the gesture under way."""

from engine.expression.functions import clamp
from engine.faults import Fault, FaultError
from engine.inputs import Pinch, Pointer
from engine.units import CANVAS_CENTRE, ORIGIN, Point
from popdrop.editor import shapes
from popdrop.editor.layout import Layout
from popdrop.editor.palette import brushes_for
from popdrop.editor.project import Project
from popdrop.editor.stage import Marks, cell_size, cells_in, fitting, look_through, staged
from popdrop.editor.tools import Hand, Handling, Stroke
from popdrop.tools.check import rehearsed
from systems.grid.maps import map_cells, rows_for
from systems.lens import Lens
from systems.ui.boxes import Rect
from systems.ui.surface import Surface

ROOM = Rect(Point(270, 464), Point(540, 684))
"""The part of the canvas that the bars leave free."""
_LEAST_ZOOM, _MOST_ZOOM = 0.1, 6.0


class Bench:
    """Pointers come in canvas units."""

    def __init__(self, project: Project) -> None:
        self.project, self.hand, self.lens = project, Hand([], None), Lens()
        self.faults: list[Fault] = []
        self.stage = Surface(staged(project.definition))
        self._wrong: list[Point] = []
        self._shown = project.layout
        self._gesture: Stroke | Handling | None = None
        self._grip: Point | None = None
        self.follow(fit=True)

    @property
    def is_busy(self) -> bool:
        """Whether a gesture is under way."""
        return self._gesture is not None

    def follow(self, *, fit: bool = False) -> None:
        """Catches up with the project. The view may be made to `fit` its boards."""
        project, hand = self.project, self.hand
        self._gesture = None
        hand.brushes = brushes_for(project.game, project.definition, project.layout)
        held = hand.brush and (hand.brush.prefabs, bool(hand.brush.letter))
        same = (b for b in hand.brushes if (b.prefabs, bool(b.letter)) == held)
        if hand.brush not in hand.brushes:
            hand.take(next(same, None) or next(iter(hand.brushes), None))
        hand.selected = [index for index in hand.selected if index < len(project.layout.place)]
        self._show(project.layout)
        self._check()
        self.mark()
        if fit:
            self.fit(list(self._cells.values()))

    def fit(self, points: list[Point]) -> None:
        """Brings some points into sight."""
        self._look(fitting(points, cell_size(self.stage.world) / 2, ROOM))

    def zoom(self, factor: float, about: Point = ROOM.centre, shift: Point = ORIGIN) -> None:
        """Magnifies the view about a point of the canvas, and shifts it."""
        zoom = clamp(self.lens.zoom * factor, _LEAST_ZOOM, _MOST_ZOOM)
        self._look(Lens(zoom, about.moved(self.lens.to_world(about), -zoom).moved(shift)))

    def pinch(self, pinch: Pinch) -> None:
        """Follows two fingers."""
        self.zoom(pinch.factor, pinch.at, pinch.shift)

    def point(self, pointer: Pointer) -> None:
        """Follows the pointer. A gesture is written when it ends, and so is one step to undo."""
        action, at = pointer.action, self.lens.to_world(pointer.at)
        if action == "press" and abs(pointer.at.y - ROOM.centre.y) <= ROOM.size.y / 2:
            self._grip = pointer.at if self.hand.tool == "pan" else None
            self._gesture = None if self._grip else self._begin(at)
        if self._grip and action == "drag":
            self.zoom(1, shift=pointer.at.minus(self._grip))
        self._grip = pointer.at if self._grip and action in ("press", "drag") else None
        if not self._gesture or action == "hover":
            return
        layout = self.project.layout if action == "cancel" else self._gesture.to(at)
        if action in ("release", "cancel"):
            self.apply(layout)
        elif layout != self._shown:
            self._show(layout)
        else:
            self.mark()

    def apply(self, layout: Layout) -> None:
        """Writes a layout. If that fails, the level is shown as it was."""
        if self.hand.tool == "pick":
            self.hand.tool = "paint"
        try:
            if (layout.maps, layout.place) != (self.project.layout.maps, self.project.layout.place):
                self.project.lay_out(layout)
        finally:
            self.follow()

    def mark(self) -> None:
        """Marks the cells, the selection and what is wrong."""
        marks, hand, definition = self.stage.world.shared(Marks), self.hand, self.project.definition
        chosen = [p for index, p in enumerate(self._shown.place) if index in hand.selected]
        spots = (spot for placement in chosen for spot in placement.spots())
        marks.chosen = [(at, definition.prefab(name).radius or 16) for name, at in spots]
        marks.handles = [*shapes.handles_of(chosen[0]).values()] if len(chosen) == 1 else []
        marks.cells = list(self._cells.values()) if hand.on_cells else []
        marks.band = self._gesture.band if isinstance(self._gesture, Handling) else None
        marks.wrong = [] if self._gesture else self._wrong
        marks.mirror, marks.axes = hand.mirror, self._middle() if hand.on_cells else CANVAS_CENTRE

    def _check(self) -> None:
        project = self.project
        faults, self._wrong = list(project.flaws), []
        try:
            misplaced = rehearsed(project.game, project.definition)
            faults += (found.fault for found in misplaced)
            self._wrong = [found.at for found in misplaced]
        except FaultError as error:
            faults += error.faults
        self.faults, places = FaultError(*faults).faults, {fault.place for fault in project.flaws}
        for board in project.layout.maps if places else ():
            for spot, _, row in map_cells(rows_for(project.definition, board, first=not board)):
                if not places.isdisjoint((row.place, row.place_of(spot[0]))):
                    self._wrong.append(self._cells[board, spot])

    def _begin(self, at: Point) -> Stroke | Handling:
        hand, layout, definition = self.hand, self.project.layout, self.project.definition
        if hand.on_cells:
            return Stroke(hand, layout, definition, self._cells, cell_size(self.stage.world))
        return Handling(hand, layout, definition, at, self.lens.zoom)

    def _show(self, layout: Layout) -> None:
        old = self.stage.world
        try:
            world = staged(layout.laid_into(self.project.definition))
        except FaultError:  # The gesture may yet mend it. If not, writing it says why.
            return
        world.ticks, self._shown = old.ticks, layout
        self.stage = Surface(world, fades_in=False)
        self._cells = cells_in(world, {board: len(p.rows) for board, p in layout.maps.items()})
        self._look(self.lens)
        self.mark()

    def _look(self, lens: Lens) -> None:
        look_through(self.stage.world, lens)
        self.lens = lens

    def _middle(self) -> Point:
        board, picture = next(iter(self._shown.maps.items()))
        ys = [self._cells[board, (0, row)].y for row in (0, len(picture.rows) - 1)]
        xs = [self._cells[board, (column, 0)].x for column in (0, len(picture.rows[0]) - 1)]
        return Point(sum(xs) / 2, sum(ys) / 2)
