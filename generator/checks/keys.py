"""A card's own keys, against its deck and each other."""

from collections.abc import Iterator

from generator.model.cards import ANY_TIME, EXPANSIONS, MOMENTS, Card, DeckName, Need, TimeCard
from generator.model.findings import Finding, warning
from generator.model.game import Game
from generator.model.standing import OwnCard, is_cargo
from generator.problems import suggest

_NO_CARDS = {"rules": "sets a standing rule, for which", "figures": "is a figure, for which"}
_ARRIVALS = ("step", "instruction", "round-end")
_DECKS: dict[Need, DeckName] = {need: deck for deck, need in EXPANSIONS.items()}


def check_keys(game: Game, card: Card) -> Iterator[Finding]:
    moments = MOMENTS.get(card.deck, MOMENTS["own"])
    moments = ANY_TIME if is_cargo(card) else moments
    acts = bool(card.do) or is_cargo(card)
    if card.when not in moments:
        what = _NO_CARDS.get(card.deck, f"is in the {card.deck} deck, where")
        message = f"{what} 'when: {card.when}' never comes"
        yield Finding("bad-when", ("when",), message, f"choose from: {', '.join(moments)}")
    elif card.lasting and not acts and card.when not in (moments[0], "played"):
        message = "has a 'when' but no 'do', and its 'while' doesn't wait for that"
        yield warning("never-acts", ("when",), message, "remove when, or add do")
    if card.condition and not acts and card.deck != "rules":
        hint = "add do; a 'while' always holds, whatever the 'if'"
        yield Finding("if-without-do", ("if",), "has an 'if', but nothing to do", hint)
    if card.lasting and card.deck in ("tiles", "figures"):
        message = f"is a {card.deck[:-1]}, so it can't hold a handicap"
        hint = "move the rule to a health card, or write do: [{this_round: …}]"
        yield Finding("wrong-deck", ("while",), message, hint)
    for index, need in enumerate(card.needs):
        deck = _DECKS.get(need)
        if deck and not game.lone and not any(other.count for other in game.decks.get(deck, ())):
            message = f"needs '{need}', but {game.name} has no {deck} cards"
            yield Finding("missing-expansion", ("needs", index), message, f"add a {deck} deck")
    if isinstance(card, TimeCard):
        yield from _check_kind(card)
    if isinstance(card, OwnCard) and card.to is not None and not game.lone:
        yield from _check_destination(game, card, card.to)


def _check_destination(game: Game, card: OwnCard, to: str) -> Iterator[Finding]:
    roles = {tile.id: tile.role for tile in game.tiles}
    if to not in roles:
        message = f"is bound for '{to}', which is no tile of {game.name}"
        yield Finding("unknown-place", ("to",), message, suggest(to, roles))
    elif roles[to] == "collectible" and card.when != "collect":
        message = "is bound for a collectible, and so waits for a visit"
        yield Finding("bad-when", ("when",), message, "remove when")
    elif roles[to] != "collectible" and card.when not in _ARRIVALS:
        message = f"is bound for '{to}', which is no collectible, and must say when it arrives"
        yield Finding("bad-when", ("to",), message, f"choose a when from: {', '.join(_ARRIVALS)}")


def _check_kind(card: TimeCard) -> Iterator[Finding]:
    if card.kind == "blank" and (card.do or card.lasting or card.pay):
        hint = "choose from: offer, rule, event"
        yield Finding("wrong-kind", ("kind",), "is blank, but has a behaviour", hint)
    elif card.pay and card.kind != "offer":
        yield Finding("wrong-kind", ("pay",), "has a price, but is no offer", "write kind: offer")
    elif card.pay and not (card.do or card.lasting):
        hint = "add do or while"
        yield Finding("wrong-kind", ("pay",), "has a price, but offers nothing for it", hint)
    elif card.kind == "event" and card.lasting:
        message = "is an event, which could be put off until its 'while' no longer matters"
        yield Finding("wrong-kind", ("while",), message, "write kind: rule")
    elif card.kind in ("offer", "event") and card.when != MOMENTS["time"][0]:
        message = f"is an {card.kind}, which has a timing of its own"
        yield Finding("bad-when", ("when",), message, "remove when, or write kind: rule")
