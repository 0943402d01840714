"""Widgets and their styles. Widgets read expressions, and buttons run actions."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import ModelWrapValidatorHandler, model_validator

from components.looks import Sway
from engine.actions import Actions, item_shape
from engine.definition.checker import Checker
from engine.definition.registry import Registry
from engine.definition.spec import ConvertedBy, Entry, Section, setting, state
from engine.definition.tree import Fields
from engine.definition.values import (
    FontFile,
    Length,
    Paint,
    PictureFile,
    Position,
    VariableName,
    name_in,
)
from engine.definition.vocabulary import ANYTHING
from engine.events import Event
from engine.expression.fields import (
    ALWAYS,
    ColorExpression,
    Expression,
    Judgement,
    PrefabExpression,
    Template,
    about_it,
    constant,
    naming,
)
from engine.faults import Place
from engine.prefab import Component
from engine.units import BLACK, CLEAR, ORIGIN, WHITE, Color, Point

StyleName = Annotated[str, name_in("styles")]
Anchor = Literal[
    "centre",
    "top",
    "bottom",
    "left",
    "right",
    "top_left",
    "top_right",
    "bottom_left",
    "bottom_right",
]


class Font(Section, name="font"):
    """The game's own font. Characters that it lacks come from Popdrop's."""

    shorthand = "file"

    file: FontFile = setting("TrueType, OpenType or WOFF. Of a collection, the first font.")


class Style(Entry, name="styles"):
    """The look of a widget's box and of its text."""

    fill: Paint = setting("The box's colour.", CLEAR)
    fill_to: Paint | None = setting("The colour at the bottom, for a gradient.", None)
    corner: Length = setting("Radius of the corners.", 0.0)
    border: Paint = setting("Colour of the box's edge.", CLEAR)
    border_width: Length = setting("Its thickness.", 0.0)
    shadow: Paint = setting("Colour of the box's shadow.", CLEAR)
    shadow_drop: float = setting("How far down the shadow falls.", 4.0)
    shadow_blur: Length = setting("How soft it is. At 0 it reads as a button's depth.", 0.0)
    color: Paint = setting("Colour of text, icons, lines and a bar's filled part.", WHITE)
    text_size: Length = setting("Height of the type. Text shrinks to fit its widget.", 24.0, gt=0)
    align: Literal["left", "centre", "right"] = setting("Where text sits.", "centre")
    outline: Paint = setting("Colour of a line round the letters.", BLACK)
    outline_width: Length = setting("Its thickness, up to a sixth of the type's height.", 0.0)


def _as_children(node: Any) -> dict[str, "Widget"]:
    if not isinstance(node, Fields):
        raise ValueError("`children` needs a map of widgets by name.")
    checker = Checker.current()
    found = {str(k): checker.attempt(Widget.from_node, child) for k, child in node.items()}
    for name, child in found.items():
        if isinstance(child, Dialog):
            checker.report(node[name], "A dialog cannot be inside another widget.")
    return {name: child for name, child in found.items() if child}


WidgetTypes = Registry[type["Widget"]]  # Inside the class, the field `type` would hide the builtin.


class Widget(Entry, name="widgets"):
    """A part of the interface. Later ones are drawn over earlier ones."""

    types: ClassVar[WidgetTypes] = Registry("widget type")

    type: str = setting("Which kind of widget.")
    at: Position = setting("Its centre: on the canvas, or from its parent's centre.", ORIGIN)
    anchor: Anchor = setting(
        "An edge or corner of the parent or the canvas. `at` then leads from there to its own.",
        "centre",
    )
    shift: Expression | None = setting("A point that is added to `at`.", None)
    size: Position = setting("Its width and height.", ORIGIN)
    style: StyleName | None = setting("Its look.", None)
    color: ColorExpression | None = setting("Replaces the style's `color`.", None)
    fill: ColorExpression | None = setting("Replaces the style's `fill`.", None)
    visible: Expression = setting("Whether it and its children are there.", ALWAYS)
    delay: Expression | None = setting("In a dialog: seconds until it pops in.", None)
    sway: Sway | None = setting("Keeps it and its children moving.", None)
    children: Annotated[dict[str, "Widget"], ConvertedBy(_as_children)] = setting(
        "Widgets inside it, by name.", {}
    )

    place: Place | None = state("Where it is written.", None)

    def __init_subclass__(cls, name: str) -> None:
        super().__init_subclass__()
        if name:
            cls.types.register(name, cls, cls.__module__)

    @classmethod
    def from_node(cls, node: Any) -> "Widget":
        """Validates a widget as the kind that its `type` names."""
        if not isinstance(node, Fields) or not isinstance(node.get("type"), str):
            raise ValueError(f"{node.label} needs a `type`: one of {', '.join(cls.types)}.")
        kind = Checker.current().attempt(cls.types.find, node["type"])
        widget = kind.model_validate(node) if kind else Panel(type="panel")
        widget.place = (node.key or node).place
        return widget


class Panel(Widget, name="panel"):
    """A box that holds other widgets."""


class Stack(Widget, name=""):
    """Lines its visible children up by their sizes. A child's `at` shifts it from its place."""

    axis: ClassVar[int]

    gap: float = setting("Room between two children.", 12.0, ge=-1e4, le=1e4)
    justify: Literal["start", "centre", "end", "spread"] = setting(
        "Where in its `size` they go. Without a size, it is as large as they are.", "centre"
    )


class Row(Stack, name="row"):
    """Puts its visible children side by side, by their sizes. A child's `at` shifts it."""

    axis = 0


class Column(Stack, name="column"):
    """Puts its visible children one under another, by their sizes. A child's `at` shifts it."""

    axis = 1


class Label(Widget, name="label"):
    """Text. With a size, it wraps and shrinks to fit."""

    text: Annotated[Template, naming("shown")] = setting("Text with `{expressions}`.")
    align: Literal["left", "centre", "right"] | None = setting("Replaces the style's.", None)
    counts: Expression | None = setting("A number that `shown`, in the text, counts toward.", None)
    from_zero: bool = setting("Whether it counts up when it first shows.", False)


class Icon(Widget, name="picture"):
    """A picture, as wide as the widget, multiplied by its colour."""

    file: PictureFile | None = setting("The picture.", None)
    given: Expression | None = setting("Or one that `worlds()` or `app()` gives.", None)

    @model_validator(mode="after")
    def _has_a_picture(self) -> Self:
        if not (self.file or self.given):
            raise ValueError("A picture needs a `file`.")
        return self


class Button(Widget, name="button"):
    """Acts when it is pressed and released. A press on it never reaches the board."""

    text: Template | None = setting("Its caption.", None)
    icon: PictureFile | None = setting("A picture, before the caption.", None)
    enabled: Expression = setting("Whether it works.", ALWAYS)
    right_click: bool = setting("Whether a right click anywhere presses it too.", False)
    escape: bool = setting("Whether Escape, or a gamepad's B, presses it too.", False)
    default: bool = setting("Whether the focus of keys and gamepad starts on it.", False)
    destructive: bool = setting(
        "Whether the focus must never start on it. The style `danger_button` says so too.", False
    )
    aside: bool = setting("Whether it is no move, so that bots and undo pass it by.", False)
    appeal: Expression | None = setting("How much it tempts the smart bot.", None)
    do: Actions = setting("What it does, besides raising `pressed`.", ())

    @property
    def destroys(self) -> bool:
        """Whether a stray press would cost something. One that Escape presses only closes."""
        return self.destructive or (self.style == "danger_button" and not self.escape)


class Slot(Widget, name="slot"):
    """Takes a piece that is dragged onto it. The piece returns unless the actions remove it."""

    accepts: Judgement = setting("Whether it takes `it`.", ALWAYS)
    appeal: Judgement = setting("How much bringing `it` tempts the smart bot.", constant(0))
    do: Annotated[Actions, about_it] = setting("What it does with `it`.")


class Bar(Widget, name="bar"):
    """A meter that fills from the left."""

    value: Expression = setting("How much there is.")
    max: Expression = setting("How much fills it.", constant(1))
    sets: VariableName | None = setting("A number that dragging it sets, from 0 to `max`.", None)
    step: float = setting("What that number is a multiple of.", 1.0, gt=0)


class Preview(Widget, name="preview"):
    """A prefab's look: its sphere, tile, figure or shape."""

    prefab: PrefabExpression = setting("Which prefab. Empty text shows none.")
    radius: Expression | None = setting("Its radius. By default it fits the widget.", None)


class Line(Widget, name="line"):
    """A straight line in the style's colour."""

    start: Expression = setting("One end, from the widget's centre.", alias="from")
    end: Expression = setting("The other end.", alias="to")
    width: Length = setting("Its thickness.", 3.0)
    dash: Length = setting("Length of a dash and its gap. 0 is a solid line.", 0.0)


class List(Widget, name="list"):
    """Repeats its children for each row. They see `row`, and `index` from 0."""

    rows: Expression = setting("A list: a table, a variable or any other.")
    cell: Position = setting("Width and height of the room for a row.", Point(100, 100))
    columns: int = setting("Cells side by side. 0 puts them all on one line.", 1, ge=0)
    scrolls: bool = setting("Whether it scrolls within its size. If not, it is centred.", False)
    focus: Expression = setting(
        "The index of the row that it opens scrolled to, and focused on.", constant(0)
    )

    pinned: bool = setting("Whether the rows are entities, and each is put at its own.", False)

    @model_validator(mode="wrap")
    @classmethod
    def _with_row_in_scope(cls, node: Any, validate: ModelWrapValidatorHandler[Self]) -> Self:
        if not isinstance(node, Fields) or "children" not in node:
            return validate(node)
        checker = Checker.current()
        with checker.speaking({"row": item_shape(node.get("rows", "")), "index": ANYTHING}):
            children = checker.attempt(_as_children, node["children"])
        own = validate(node.omitting("children"))
        own.children = children or {}
        return own


class Dialog(Widget, name="dialog"):
    """A panel that rules open and close. While it is open, nothing beneath it takes input.

    For its first half second it takes none itself.
    """

    dim: Paint = setting("Laid over everything beneath it.", Color(0.05, 0.05, 0.15, 0.55))


class Dialogs(Component, name="dialogs"):
    """Which dialogs are open. The world has one."""

    open: list[str] = state("Their names, the topmost last.", [])

    def bring_up(self, dialog: str) -> None:
        """Puts one on top."""
        self.open = [*(name for name in self.open if name != dialog), dialog]


class Pressed(Event, name="pressed"):
    """A button has been pressed."""

    widget: str = setting("The button's name.")
    row: Any = setting("Its row, if it is in a list.")
