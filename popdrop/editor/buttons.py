"""What each of the editor's buttons does. A method has the name of its widget."""

# ruff: noqa: D102

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

from components.grid import MOST_COLUMNS, MOST_ROWS
from components.widgets import Widget
from engine.definition.values import as_number
from engine.expression.functions import clamp
from engine.placement import Placement
from engine.storage.files import write_atomically
from engine.storage.folders import personal
from engine.units import CANVAS_HEIGHT, CANVAS_WIDTH, ORIGIN, Point
from popdrop.editor import jobs, levels, shapes, tools
from popdrop.editor.desk import Desk
from popdrop.editor.drafts import State
from popdrop.editor.layout import resized
from popdrop.editor.project import Change
from popdrop.editor.trying import Showing, Trial
from popdrop.editor.values import Control, set_value
from popdrop.tools.check import refuse_faults

Row = Any
_TOOLS = ("paint", "fill", "pick", "erase", "select", "pan", *get_args(shapes.Form))
_MIRRORS: list[Any] = [None, "x", "y", "both"]
_LONGEST_TEXT = 200


class Buttons:
    """A method takes the button's row, if it is in a list. The rest only open and close pages."""

    def __init__(self, desk: Desk) -> None:
        self._desk, self._bench = desk, desk.bench
        self._hand, self._project = desk.bench.hand, desk.bench.project
        self._after_saving: Callable[[], None] = lambda: None

    def press(self, name: str, row: Row) -> None:
        """Carries a press out. What cannot be done is raised."""
        if name in _TOOLS:
            self._hand.tool = name  # type: ignore[assignment]
            self._hand.selected = self._hand.selected if name in ("select", "pan") else []
        elif action := getattr(self, f"on_{name}", None):
            action(row)

    # The bars

    def on_undo(self, _: Row) -> None:
        self._step(back=True)

    def on_redo(self, _: Row) -> None:
        self._step(back=False)

    def on_try(self, _: Row) -> None:
        refuse_faults(self._project.flaws)
        way_back = self._desk.surface.world.definition.all(Widget)["pause"]
        self._desk.trial = Trial(self._project.game, self._project.definition, way_back)

    def on_brush(self, row: Row) -> None:
        self._hand.take(row["brush"])
        self._desk.close()

    def on_mirror(self, _: Row) -> None:
        self._hand.mirror = mirror = _MIRRORS[
            (_MIRRORS.index(self._hand.mirror) + 1) % len(_MIRRORS)
        ]
        self._alter(partial(shapes.changed, mirror=mirror))

    def on_snap(self, _: Row) -> None:
        self._hand.snaps = not self._hand.snaps

    def on_copy(self, _: Row) -> None:
        self._bench.apply(tools.copied(self._hand, self._project.layout))

    def on_delete(self, _: Row) -> None:
        self._bench.apply(tools.deleted(self._hand, self._project.layout))

    def on_count(self, by: Row) -> None:
        self._alter(lambda placement: shapes.changed(placement, count=max(2, placement.count + by)))

    def on_rows(self, by: Row) -> None:
        self._alter(lambda placement: shapes.changed(placement, rows=max(1, placement.rows + by)))

    def on_digits(self, by: Row) -> None:
        self._hand.number = max(0, self._hand.number + by)

    def on_width(self, by: Row) -> None:
        self._resize(by, 0)

    def on_height(self, by: Row) -> None:
        self._resize(0, by)

    def on_zoom(self, by: Row) -> None:
        self._bench.zoom(1.3**by)

    def on_fit(self, _: Row) -> None:
        if self._hand.on_cells:
            self._bench.follow(fit=True)
        else:
            self._bench.fit([ORIGIN, Point(CANVAS_WIDTH, CANVAS_HEIGHT)])

    # Levels

    def on_level(self, name: Row) -> None:
        self._project.open(self._project.drafts.now._replace(level=name))
        self._hand.selected = []
        self._bench.follow(fit=True)

    def on_add_level(self, _: Row) -> None:
        self._change_levels(levels.add)
        self._desk.close()

    def on_copy_level(self, _: Row) -> None:
        self._change_levels(levels.copy)

    def on_delete_level(self, _: Row) -> None:
        self._change_levels(levels.delete)

    def on_move_level(self, by: Row) -> None:
        number = self._project.definition.level.number + by
        self._change_levels(partial(levels.move, number=number))

    def on_renumber(self, _: Row) -> None:
        def move(text: str) -> None:
            self._change_levels(partial(levels.move, number=int(as_number(text))))

        self._desk.ask("Move it to number", "", move)

    def on_rename(self, _: Row) -> None:
        def rename(text: str) -> None:
            self._change_levels(partial(levels.rename, wanted=text))

        self._desk.ask("Name", self._project.definition.level.name, rename)

    # Values

    def on_less(self, row: Row) -> None:
        self._set(row["control"], round(row["value"] - _step_of(row["value"]), 6))

    def on_further(self, row: Row) -> None:
        self._set(row["control"], round(row["value"] + _step_of(row["value"]), 6))

    def on_strike(self, row: Row) -> None:
        self._set(row["control"], None)

    def on_value(self, row: Row) -> None:
        control: Control = row["control"]
        if control.kind == "flag":
            self._set(control, not control.value)
        elif control.kind == "name" or control.value is None:
            self._desk.choose(control.variable, partial(self._set, control))
        else:
            read = str if isinstance(control.value, str) else as_number
            text = str(control.value) if control.kind == "text" else ""
            self._desk.ask(control.variable, text, lambda typed: self._set(control, read(typed)))

    def on_choice(self, row: Row) -> None:
        self._desk.close("chooser")
        self._desk.answer(row["name"])

    def on_key(self, character: Row) -> None:
        self._desk.typed = (self._desk.typed + character)[:_LONGEST_TEXT]

    def on_space(self, _: Row) -> None:
        self.on_key(" ")

    def on_rub_out(self, _: Row) -> None:
        self._desk.typed = self._desk.typed[:-1]

    def on_enter(self, _: Row) -> None:
        self._desk.close("keyboard")
        self._desk.answer(self._desk.typed)

    # Saving, and the jobs

    def on_save(self, _: Row) -> None:
        self._save(lambda: None)

    def on_overwrite(self, _: Row) -> None:
        drafts = self._project.drafts
        for file in self._clashes():
            kept = personal("removed") / f"{self._project.folder.name}-{file.name}"
            write_atomically(kept, file.read_bytes())
        drafts.accept(self._clashes())
        self._desk.close()
        self._save(self._after_saving)

    def on_reload(self, _: Row) -> None:
        drafts, clashes = self._project.drafts, self._clashes()
        self._project.open(State(drafts.now.texts | clashes, drafts.now.level), drafts.take)
        drafts.accept(clashes)
        drafts.show(drafts.now)
        self._desk.close()
        self._bench.follow()

    def on_discard(self, _: Row) -> None:
        drafts = self._project.drafts
        self._project.open(drafts.now._replace(texts=dict(drafts.saved)), drafts.take)
        self._desk.close()
        self._bench.follow(fit=True)

    def on_title(self, _: Row) -> None:
        def retitle(text: str) -> None:
            with self._project.changing() as change:
                change.put(("title",), text.strip())

        self._desk.ask("Title", self._project.game.title, retitle)

    def on_solve(self, _: Row) -> None:
        self._desk.start_job("Can it be won?", jobs.judge)

    def on_watch(self, _: Row) -> None:
        if (job := self._desk.job) and job.report.win:
            self._desk.trial = Showing(job.game, job.report.win)

    def on_stop(self, _: Row) -> None:
        self._desk.stop_job()

    def on_pack(self, _: Row) -> None:
        self._save(partial(self._desk.start_job, "Pack", jobs.pack_up))

    def on_export(self, _: Row) -> None:
        self._save(partial(self._desk.start_job, "Web export", jobs.export_site))

    def on_leave(self, _: Row) -> None:
        self._desk.leaving = True

    def _save(self, then: Callable[[], None]) -> None:
        if clashes := self._clashes():
            self._after_saving = then
            self._desk.open("conflict", ", ".join(file.name for file in clashes))
            return
        self._project.drafts.save()
        self._desk.say(
            f"Saved in {self._project.folder.name}{', with a fault' * bool(self._project.flaws)}."
        )
        then()

    def _clashes(self) -> dict[Path, str]:
        drafts = self._project.drafts
        return {
            file: text for file, text in drafts.changed_outside().items() if file in drafts.unsaved
        }

    def _step(self, *, back: bool) -> None:
        before = self._project.definition.level.name, self._sizes()
        self._project.step(back=back)
        self._hand.selected = []
        self._bench.follow(fit=before != (self._project.definition.level.name, self._sizes()))

    def _sizes(self) -> list[tuple[int, int]]:
        return [(len(p.rows[0]), len(p.rows)) for p in self._project.layout.maps.values()]

    def _alter(self, alter: Callable[[Placement], Placement]) -> None:
        self._bench.apply(tools.altered(self._hand, self._project.layout, alter))

    def _resize(self, columns: int, rows: int) -> None:
        layout = self._project.layout
        (board, picture), (width, height) = next(iter(layout.maps.items())), self._sizes()[0]
        width = int(clamp(width + columns, 1 + picture.staggered, MOST_COLUMNS))
        height = int(clamp(height + rows, 1, MOST_ROWS))
        self._bench.apply(layout.with_map(board, resized(picture, width, height)))
        self._bench.follow(fit=True)

    def _change_levels(self, operation: Callable[[Change], None]) -> None:
        with self._project.changing() as change:
            operation(change)
        self._hand.selected = []
        self._bench.follow(fit=True)

    def _set(self, control: Control, value: Any) -> None:
        with self._project.changing(same_art=True) as change:
            set_value(change, control, value)
        self._bench.follow()


def _step_of(number: float) -> float:
    return 0.1 if number % 1 else 100 if abs(number) >= 1000 else 1
