"""Whether a card's layout can be printed: its boxes on the card, and its words inside the trim."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import ceil

from generator.drawing.picture import POINT, Box
from generator.drawing.text import LEADING
from generator.faces.cards.arranging import Arrangement, Part, arrange, holds, overlap, plan_of
from generator.faces.cards.fields import filled
from generator.faces.cards.fitting import weight_of
from generator.faces.cards.footer import id_width
from generator.faces.cards.front import Front
from generator.faces.cards.metrics import BORDER
from generator.faces.lettering import lettering
from generator.loading.layouts import built_in_layouts
from generator.model.base import Origin
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.layouts import AXES, Layout
from generator.model.paper import Size
from generator.problems import Position, Problem, suggest
from generator.text.lines import break_lines, measure

_LARGER = "or use a larger --card-size"


def named(card: Card) -> str:
    return f"'{card.name}'" if len(card.name) <= 60 else f"'{card.name[:57]}...'"


def is_own(front: Front) -> bool:
    """Its layout is the designer's, and not one of ours."""
    return front.arrangement.plan.layout.id in front.game.styling.layouts


def check_choice(game: Game, name: str | None, origin: Origin, *path: str) -> Iterator[Problem]:
    known: Mapping[str, Layout] = {**built_in_layouts(), **game.styling.layouts} if name else {}
    if name and name not in known and game.styling.is_whole:
        hint = suggest(name, known) or "add it to layouts.yaml"
        yield Problem("unknown-layout", f"there is no layout '{name[:60]}'", origin.at(*path), hint)


def check_boxes(layout: Layout, size: Size) -> Iterator[Problem]:
    """With every box present, and none grown."""
    arrangement = arrange(plan_of(layout, size), frozenset())
    card = arrangement.plan.card
    for part, box in arrangement.boxes.items():
        what, room = f"the box '{part.name}' of the layout '{layout.id}'", arrangement.rooms[part]
        if min(box.width, box.height) < 0:
            axis = AXES[box.width >= 0]
            message = f"{what} has no room between its {axis[0]} and its {axis[1]} {_on(size)}"
            hint = f"each is measured inward from its own edge: lower one, or give a `{axis[2]}`"
            yield Problem("box-inside-out", message, _written(part, *axis), hint)
        elif not overlap(box.inset(-0.1), card) or (part.box.text and not holds(card, room)):
            axis = AXES[box.x >= 0 and box.right <= card.right]
            message = f"{what} lies off the card: it {_spans(box, size)}"
            hint = "lengths are millimetres from the card's edge, or shares of it like 50%"
            yield Problem("box-off-card", message, _written(part, *axis), hint)


def check_trim(front: Front) -> Iterator[Problem]:
    """The problem is the box's, so it names no card."""
    plan = front.arrangement.plan
    safe = plan.card.inset(BORDER * min(plan.scale, 1))
    for part in _near_the_edge(front.arrangement, safe):
        if (inked := front.extent(part)) and not holds(safe, inked):
            message = (
                f"what the box '{part.name}' of the layout '{plan.layout.id}' holds"
                f" comes within {safe.x:.2g} mm of the edge, where a cut may take it"
            )
            axis = AXES[safe.x <= inked.x and inked.right <= safe.right]
            hint = "move the box inward, or give it `padding`"
            yield Problem("box-in-trim", message, _written(part, *axis), hint, "warning")


def check_room(front: Front) -> Iterator[Problem]:
    """A box that no words could fit is at fault itself, and not each card."""
    for part, room in front.fitted.overfull if is_own(front) else ():
        if lack := _lack(part, room):
            axis, needed = lack
            message = (
                f"the box '{part.name}' has no room for a letter of {part.smallest:g} pt"
                f" {_on(front.style.card_size)}"
            )
            hint = f"give it a `{axis[2]}` of {needed:.1f} mm or more, or a smaller `size`"
            yield Problem("box-too-small", message, _written(part, *axis[::-1]), hint)


def _lack(part: Part, room: Box) -> tuple[tuple[str, ...], float] | None:
    """The axis along which one letter doesn't fit, and the length that the box needs there."""
    em = part.smallest * POINT
    for axis, has, needs, padding in zip(
        AXES, room[2:], (em / 2, em * LEADING), part.padding, strict=True
    ):
        if has < needs:
            return axis, ceil((needs + 2 * padding) / part.scale * 10) / 10
    return None


def check_fit(front: Front) -> Iterator[Problem]:
    game, card, size = front.game, front.card, front.style.card_size
    at, name_fits = card.origin.at, True
    for part, room in front.fitted.overfull:
        where, even = _on(size), f"even at {part.smallest:g} pt"
        if is_own(front):
            if _lack(part, room):
                continue
            where = f"in the box '{part.name}' {where}"
        if part.box.text == "{name}":
            message, name_fits = f"the name of {named(card)} doesn't fit {where}", False
            yield Problem("name-too-long", message, at("name"), f"shorten it, {_LARGER}")
            continue
        field = next(iter(part.fields), "text")
        message = f"the {field} of {named(card)} doesn't fit {where}, {even}"
        position = written_at(card, part) if part.fields else part.box.origin.at("text")
        yield Problem("text-too-long", message, position, _remedy(game, card, part, room))
    for part, room in front.arrangement.rooms.items():
        if part.box.show == "footer" and name_fits and id_width(game, card.id) > room.width:
            message = f"the id of {named(card)} doesn't fit {_on(size)}"
            yield Problem("id-too-long", message, at("id") or at("name"), "give it a shorter `id`")


def written_at(card: Card, part: Part) -> Position | None:
    """Where the card gives the first field that the part shows."""
    field = next(iter(part.fields), "name")
    return card.origin.at("fields", field) if field in card.fields else card.origin.at(field)


@lru_cache(maxsize=1024)
def _near_the_edge(arrangement: Arrangement, safe: Box) -> list[Part]:
    rooms, card = arrangement.rooms.items(), arrangement.plan.card
    vital = ((part, room) for part, room in rooms if part.has_words or part.box.icon)
    return [part for part, room in vital if overlap(card, room) and not holds(safe, room)]


def _remedy(game: Game, card: Card, part: Part, room: Box) -> str:
    if card.text is None and "text" in part.fields:
        return f"give it a shorter `text` of its own, {_LARGER}"
    em = part.smallest * POINT
    most = int(room.height / (em * LEADING))
    measured = measure(filled(game, card, str(part.box.text)), lettering(game), weight_of(part))
    if (lines := break_lines(measured, room.width / em)) is None:
        return "one word is wider than its room: put a space or a line break in it"
    return f"it takes {len(lines)} lines, and {most} fit: shorten it, {_LARGER}"


def _written(part: Part, *keys: str) -> Position | None:
    """The first of these keys that the box has."""
    return part.box.origin.at(*[key for key in keys if getattr(part.box, key)][:1])


def _spans(box: Box, size: Size) -> str:
    across, down = f"{box.x:.4g} to {box.right:.4g}", f"{box.y:.4g} to {box.bottom:.4g}"
    return f"reaches from {across} mm across and from {down} mm down, {_on(size)}"


def _on(size: Size) -> str:
    return "on a card of {:g} x {:g} mm".format(*size)
