"""The gauges, standing rules, figures, decks and goals that one file adds to those of another."""

from collections.abc import Iterable
from typing import Any, TypeVar

from generator.core.selectors import PLACES
from generator.loading.findings import Findings
from generator.loading.grafts import grafted, part_of
from generator.loading.names import deck_called
from generator.model.base import KeyPath, Origin, slug
from generator.model.game import Outline
from generator.model.modules import Module
from generator.model.standing import Figure, Rule
from generator.problems import Problem

Holder = TypeVar("Holder", Outline, Module)

LISTS = ("gauges", "always", "figures", "decks", "goals")
RESERVED = frozenset({
    "game", "module", "scenery", "layouts", "rulebook", "rules", "figures", "aids", "tokens",
    "own", "shared", "base", "first-game", "hand", "this",
})  # fmt: skip
"""Files and parts of the box have these names already, so no deck or module can."""


def placed(holder: Holder, findings: Findings) -> Holder:
    """Its rules and figures each get their own origin, and a rule with no name gets one."""

    def with_origin(card: Rule | Figure, key: str, index: int) -> Rule | Figure:
        update: dict[str, Any] = {"origin": part_of(holder.origin, key, index)}
        if (key, index, "name") not in holder.origin.places:
            update |= {"name": holder.name, "id": f"{holder.id}-rule-{index + 1}"}
        return card.model_copy(update=update)

    for index, deck in enumerate(holder.decks):
        if deck_called(deck.id) or deck.id in RESERVED or not deck.id or deck.id != slug(deck.id):
            _refuse_id("deck", deck.id, holder.origin.at("decks", index, "id"), findings)
    for index, figure in enumerate(holder.figures):
        if figure.id in (*PLACES, "this", "all"):
            _refuse_id("figure", figure.id, holder.origin.at("figures", index, "id"), findings)
    update = {
        key: tuple(with_origin(card, key, n) for n, card in enumerate(getattr(holder, key)))
        for key in ("always", "figures")
    }
    return holder.model_copy(update=update)


def _refuse_id(what: str, id: str, at: Any, findings: Findings) -> None:
    hint = "choose a word of its own, in small letters, digits and hyphens"
    findings.lose(Problem("bad-id", f"a {what} can't have the id '{id[:60]}'", at, hint))


def joined(
    outline: Outline, holders: Iterable[Outline | Module], keys: Iterable[str], findings: Findings
) -> Outline:
    """The outline, with these lists made of those of the holders, one after another."""
    holders = list(holders)
    lists: dict[str, list[Any]] = {key: [] for key in keys}
    branches: dict[KeyPath, tuple[Origin, KeyPath]] = {}
    for key, items in lists.items():
        owners: dict[str, str] = {}
        for holder in holders:
            for index, item in enumerate(getattr(holder, key)):
                id = None if key in ("always", "goals") else item.id
                if id in owners:
                    findings.problems.append(_taken(key, index, holder, owners[id]))
                    findings.adrift = True
                    continue
                if id is not None:
                    owners[id] = holder.name
                branches[key, len(items)] = holder.origin, (key, index)
                items.append(item)
    update = {key: tuple(items) for key, items in lists.items()}
    return outline.model_copy(update=update | {"origin": grafted(outline.origin, branches)})


def _taken(key: str, index: int, holder: Outline | Module, owner: str) -> Problem:
    id, at = getattr(holder, key)[index].id[:60], holder.origin.at(key, index, "id")
    message = f"{holder.name} can't go with {owner}: both have a {key[:-1]} with the id '{id}'"
    if owner == holder.name:
        message = f"two {key} have the id '{id}'"
    return Problem("duplicate-id", message, at, "give each its own")
