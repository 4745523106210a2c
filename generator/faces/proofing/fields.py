"""A box is left out where its field is empty, so a misspelt field would pass unseen."""

from collections.abc import Iterator, Sequence

from generator.faces.cards.front import Front
from generator.faces.proofing.layouts import named
from generator.loading.nodes import KEY
from generator.model.layouts import BUILT_IN_FIELDS, CONTENTS, Layout
from generator.problems import Problem, closest


def check_field_names(fronts: Sequence[Front]) -> Iterator[Problem]:
    given = {name: None for front in fronts for name in front.card.fields}
    layouts = dict.fromkeys(front.arrangement.plan.layout for front in fronts)
    printed = {name for layout in layouts for name in layout.fields}
    for layout in layouts:
        yield from _never_given(layout, [*BUILT_IN_FIELDS, *given])
    for front in fronts:
        for name in (name for name in front.card.fields if name not in printed):
            if meant := closest(name, sorted(printed & {*given} - {*front.card.fields})):
                message = f"no layout prints the field '{name}' of {named(front.card)}"
                at, card = front.card.origin.at("fields", name, KEY), front.card
                hint = f"did you mean '{meant}'?"
                yield Problem("unknown-field", message, at, hint, "warning", (card.deck, card.id))


def _never_given(layout: Layout, known: list[str]) -> Iterator[Problem]:
    """With no field like it, it may well be meant for cards to come."""
    for name, box in layout.boxes.items():
        for field in (field for field in box.fields if field not in known):
            message = f"no card has the field '{field}', so the box '{name}' is never printed"
            key = next((key for key in CONTENTS if getattr(box, key)), "if")
            at = box.origin.at("if" if box.needs == field else key)
            if meant := closest(field, known):
                yield Problem("unknown-field", message, at, f"did you mean '{meant}'?", "warning")
            else:
                hint = "give it under a card's `fields`, or as a column of a spreadsheet"
                yield Problem("unknown-field", message, at, hint, "note")
