"""What the editor's widgets are told, through `app().editor`."""

from contextlib import suppress
from typing import Any

from components.looks import Painted
from components.prefab_look import PrefabLook
from engine.expression.scope import Scope
from engine.faults import FaultError
from popdrop.editor.bench import Bench
from popdrop.editor.palette import Brush
from popdrop.editor.values import controls_of

IN_THE_BAR = 6


class Describer:
    """Keeps each prefab's look for as long as the level's art is the same."""

    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        self._looks: tuple[object, dict[str, PrefabLook | None]] = None, {}
        self._bar: list[Brush] = []

    def facts(self) -> dict[str, Any]:
        """All that the bench can tell."""
        bench = self._bench
        project, hand, drafts = bench.project, bench.hand, bench.project.drafts
        chosen = [project.layout.place[index] for index in hand.selected]
        spread = chosen[0] if len(chosen) == 1 and (chosen[0].to or chosen[0].arc) else None
        picture = next(iter(project.layout.maps.values()), None)
        return {
            "level": project.definition.level.name,
            "number": project.definition.level.number,
            "levels": project.game.level_names,
            "title": project.game.title,
            "folder": " / ".join(project.folder.parts[-3:]),
            "can_undo": bool(drafts.earlier),
            "can_redo": bool(drafts.undone),
            "unsaved": bool(drafts.unsaved),
            "faults": [fault.message for fault in bench.faults],
            "tool": hand.tool,
            "on_cells": hand.on_cells,
            "holding": hand.brush.title if hand.brush else "",
            "digits": hand.number
            if hand.brush and hand.brush.meaning and hand.brush.meaning.number
            else None,
            "mirror": hand.mirror,
            "snaps": hand.snaps,
            "selected": len(chosen),
            "count": spread and spread.count,
            "rows": spread.rows if spread and spread.to else None,
            "size": picture and [len(picture.rows[0]), len(picture.rows)],
            "bar": list(map(self._entry, self._in_bar())),
            "brushes": list(map(self._entry, hand.brushes)),
        }

    def controls(self) -> list[dict[str, Any]]:
        """The rows of the page of values."""
        project = self._bench.project
        return [
            {**control._asdict(), "control": control, "look": self.look_of(control.prefab)}
            for control in controls_of(project.game, project.definition)
        ]

    def look_of(self, name: str) -> PrefabLook | None:
        """A prefab's look, if a preview can show it."""
        definition = self._bench.project.definition
        if self._looks[0] is not definition.art:
            self._looks = definition.art, {}
        if name and name not in (looks := self._looks[1]):
            looks[name] = None
            with suppress(FaultError, ValueError):
                look = PrefabLook.of(
                    definition, definition.prefab(name), Scope(self._bench.stage.world)
                )
                looks[name] = (
                    look if look.sphere or look.picture or look.models or any(look.flat) else None
                )
        return self._looks[1].get(name)

    def _in_bar(self) -> list[Brush]:
        """The first few. One that is taken from the whole palette pushes the last out."""
        hand = self._bench.hand
        bar = [brush for brush in self._bar if brush in hand.brushes]
        bar += [brush for brush in hand.brushes if brush not in bar]
        if hand.brush and hand.brush not in bar[:IN_THE_BAR]:
            bar.insert(0, hand.brush)
        self._bar = bar[:IN_THE_BAR]
        return self._bar

    def _entry(self, brush: Brush) -> dict[str, Any]:
        prefabs = map(self._bench.project.definition.prefab, brush.prefabs)
        paints = [paint.color for prefab in prefabs if (paint := prefab.get(Painted))]
        return {
            "brush": brush,
            "names": (brush.letter, *brush.prefabs[:1]),
            "title": brush.title,
            "looks": list(filter(None, map(self.look_of, brush.prefabs))),
            "color": next(iter(paints), "#00000000"),
            "held": brush == self._bench.hand.brush,
        }
