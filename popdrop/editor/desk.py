"""The editor's widgets, and what they are in the middle of."""

from collections.abc import Callable
from typing import Any

from components.widgets import Dialogs
from engine.units import ticks_in
from popdrop.editor.bench import Bench
from popdrop.editor.facts import Describer
from popdrop.editor.jobs import Job, Work
from popdrop.editor.trying import Showing, Trial
from systems.ui.app_facts import AppFacts
from systems.ui.surface import Surface

_MESSAGE_TICKS = ticks_in(6)


class Desk:
    """The widgets are those of `data/editor`."""

    def __init__(self, bench: Bench, surface: Surface) -> None:
        self.bench, self.surface = bench, surface
        self.trial: Trial | Showing | None = None
        self.job: Job | None = None
        self.leaving = False
        self.typed = ""
        self.answer: Callable[[str], None] = lambda _: None
        """What takes the text that is typed, or the prefab that is chosen."""
        self._describer = Describer(bench)
        self._own: dict[str, Any] = {"heading": "", "message": "", "choices": []}
        self._message_ticks = 0

    def tick(self) -> None:
        """Lets a message go, and follows a job."""
        self._message_ticks -= 1
        if lapsed := self._message_ticks == 0:
            self.say("")
        if (self.job and self.job.poll()) or lapsed:
            self.describe()

    def describe(self) -> None:
        """Tells the widgets how things stand."""
        job, describer = self.job, self._describer
        self.bench.mark()
        self.surface.world.shared(AppFacts).editor = {
            **describer.facts(),
            **self._own,
            "typed": self.typed,
            "controls": describer.controls() if "values_page" in self._dialogs.open else [],
            "job": job.title if job else "",
            "report": job.report.lines if job else [],
            "working": bool(job and not job.done),
            "has_win": bool(job and job.report.win),
        }

    def say(self, message: str) -> None:
        """Shows a message for a while."""
        self._own["message"], self._message_ticks = message, _MESSAGE_TICKS if message else 0

    def open(self, dialog: str, heading: str = "") -> None:
        """Opens a page over any others."""
        self._own["heading"] = heading or self._own["heading"]
        self._dialogs.bring_up(dialog)

    def close(self, *dialogs: str) -> None:
        """Closes some pages, or else all."""
        self._dialogs.open = [
            name for name in self._dialogs.open if dialogs and name not in dialogs
        ]

    def ask(self, heading: str, text: str, answer: Callable[[str], None]) -> None:
        """Has some text typed."""
        self.typed, self.answer = text, answer
        self.open("keyboard", heading)

    def choose(self, heading: str, answer: Callable[[str], None]) -> None:
        """Has a prefab chosen."""
        prefabs = self.bench.project.definition.prefabs.values()
        self._own["choices"] = [
            {"name": prefab.name, "title": prefab.title, "look": look}
            for prefab in prefabs
            if prefab.name not in self.bench.project.definition.extended
            or self._is_brush(prefab.name)
            if (look := self._describer.look_of(prefab.name))
        ]
        self.answer = answer
        self.open("chooser", heading)

    def start_job(self, heading: str, work: Work) -> None:
        """Starts one in place of any other, and opens its page."""
        self.stop_job()
        project = self.bench.project
        self.job = Job(heading, work, project)
        self.close()
        self.open("report")

    def stop_job(self) -> None:
        """Stops the job, and forgets what it has found."""
        if self.job:
            self.job.stop()
        self.job = None

    def _is_brush(self, name: str) -> bool:
        return any(name in brush.prefabs for brush in self.bench.hand.brushes)

    @property
    def _dialogs(self) -> Dialogs:
        return self.surface.world.shared(Dialogs)
