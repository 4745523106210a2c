"""Modules that can't be stacked together. One may overrule another only if it `needs` it."""

from collections.abc import Iterator, Sequence

from generator.loading.folders import Folder
from generator.model.cards import Card
from generator.model.modules import Module
from generator.problems import Position, Problem


def clashes(module: Module, below: Sequence[Module]) -> Iterator[Problem]:
    for other in below:
        for one, another in ((module, other), (other, module)):
            if another.id in one.not_with:
                message = f"{_named(one)} can't go with {_named(another)}{one.why_not(another.id)}"
                at = one.origin.at("not_with", another.id)
                yield Problem("module-clash", message, at, "leave one of them out")
                break
        for key, number in module.numbers.items():
            if other.id not in module.needs and other.numbers.get(key, number) != number:
                reason = f"one sets '{key}' to {number}, and the other to {other.numbers[key]}"
                yield _clash(module, other, reason, module.origin.at("rules", key))


def card_clashes(module: Module, folder: Folder) -> Iterator[Problem]:
    """Of the module that has just been read into the folder."""
    rivals = {other.id: other for other in folder.modules if other.id not in module.needs}
    for deck, cards in folder.layers[-1].items():
        for card in cards.values():
            old = folder.layers.below(deck, card.id)
            if old and old.origin.module in rivals and not _builds_on(card, old):
                reason = f"both have their own '{card.id[:60]}' in the {deck} deck"
                yield _clash(module, rivals[old.origin.module], reason, card.origin.at())
    if folder.scenery.origin.module == module.id:
        for under in folder.scenery.lineage():
            if rival := rivals.get(under.origin.module):
                for name in sorted(under.scenes.keys() & folder.scenery.scenes.keys()):
                    at = folder.scenery.origin.at("scenes", name)
                    yield _clash(module, rival, f"both have a scene '{name[:60]}'", at)


def _builds_on(card: Card, old: Card) -> bool:
    """It extends a card that the other module brought, or leaves that module's changes alone."""
    if card.extends != old.id:
        return False
    changes = old.origin.written.maps[0] if old.extends == old.id else {}
    return all(card.origin.written[key] == value for key, value in changes.items())


def _clash(module: Module, other: Module, reason: str, at: Position | None) -> Problem:
    message = f"{_named(module)} can't go with {_named(other)}: {reason}"
    hint = f"leave one out, or to overrule it, write needs: {other.id} in this module"
    return Problem("module-clash", message, at, hint)


def _named(module: Module) -> str:
    return f"the module '{module.id}'"
