"""Which handicaps make a fair deck. It is read off their programs, so it holds for any card.

A setup code holds the outcome and not the reasons, so this is free to change.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import inf
from typing import cast

from generator.core import operations as op
from generator.core.rules import Allow, Modify, On, Rule
from generator.core.selectors import Cells, Distance, Level, Reading, Tally, Within
from generator.core.slots import SlotChoice, slots_in
from generator.core.traits import every
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import Options, copies

_MOST_JUDGED = 100
"""Cards from the top of a shuffle. It keeps codes short, whatever the size of the deck."""
_ABOUT_SLOTS = ("autopilot", "skip", "twice", "face_up")
_ABOUT_A_NAME = ("immune", "ignore", "void", "doubled", "inverted", "tow")
_SAME_TOPIC = {"extra_slots": "row_length", "extra_hand": "hand_limit", "twice": "skip"}
_CHOICES = (op.Choose, op.Run, op.Lay, op.Resize)


def unfair_places(game: Game, options: Options, shuffled: Sequence[Card]) -> frozenset[int]:
    """Where in a shuffled deck the cards lie that a fair deal passes over."""
    kept: list[Card] = []
    passed = set()
    for place, card in enumerate(shuffled[:_MOST_JUDGED]):
        if len(kept) == options.health:
            break
        if can_bite(game, options, card) and not any(clash(game, card, it) for it in kept):
            kept.append(card)
        else:
            passed.add(place)
    return frozenset(passed)


@lru_cache(maxsize=4096)
def clash(game: Game, card: Card, other: Card) -> bool:
    """Whether one may undo or repeat the other."""
    if card == other or _topics(game, card) & _topics(game, other):
        return True
    pairs = product(every(On, card.program), every(On, other.program))
    return any(_go_off_together(*pair) for pair in pairs)


def _rules(card: Card) -> list[Modify | Allow]:
    """Those that it brings at once, and those that it imposes later."""
    return [*every(Modify, card.program), *every(Allow, card.program)]


@lru_cache(maxsize=1024)
def _topics(game: Game, card: Card) -> set[Hashable]:
    found = {topic for rule in _rules(card) for topic in _topics_of(rule, game.rules.slots)}
    return found | ({"row_length"} if every(op.Resize, card.program) else set())


def _topics_of(rule: Modify | Allow, row: int) -> Iterator[Hashable]:
    """What a rule has a say in."""
    slots: SlotChoice | None = None
    if isinstance(rule, Modify):
        topic = _SAME_TOPIC.get(rule.key, rule.key)
        yield (topic, rule.value) if rule.key in _ABOUT_A_NAME else topic
        if rule.key == "blind":
            yield from _turns(str(rule.value))
        slots = cast(SlotChoice, rule.value) if rule.key in _ABOUT_SLOTS else None
    elif rule.cards:
        yield "cards", rule.cards
        yield from _turns(rule.during) if rule.must else ()
        slots = rule.never or rule.only
    else:
        yield "order of filling"
        if rule.fill in ("left-to-right", "right-to-left") or rule.only in ("first", 1):
            yield "start_player"  # It settles who fills slot 1.
    if slots:
        yield from (("slot", slot) for slot in slots_in(slots, row))


def _turns(during: str) -> tuple[str, ...]:
    return ("first-turn", "last-turn") if during == "every-turn" else (during,)


def _go_off_together(one: On, other: On) -> bool:
    """They do the same whatever happens, or they wait for the same state of affairs."""
    if one.do == other.do and not every(op.If, one):
        return True
    pairs = product(every(Within, one), every(Within, other))
    return one.key == other.key and any(_overlap(*pair) for pair in pairs)


def _overlap(one: Within, other: Within) -> bool:
    lows = [-inf if it.low is None else it.low for it in (one, other)]
    highs = [inf if it.high is None else it.high for it in (one, other)]
    return _measure(one.reading) == _measure(other.reading) and max(lows) <= min(highs)


def _measure(reading: Reading) -> Reading:
    """How far the vehicle has moved, and how far it has got, are nearly one thing."""
    return Tally("moves") if reading == Distance(Cells("began")) else reading


@lru_cache(maxsize=4096)
def can_bite(game: Game, options: Options, card: Card) -> bool:
    """Whether it can make a difference at this table. One that is only text is trusted to."""
    rules = card.program.rules
    return not rules or any(_bites(game, options, rule) for rule in rules)


def _bites(game: Game, options: Options, rule: Rule) -> bool:
    deck = copies(game, "vehicle", options)
    # With a player for each slot, nobody takes a second turn in a round.
    second_turns = options.players // options.crews < game.rules.slots
    match rule:
        case On(do=ops):
            return any(_happens(game, options, part) for part in ops)
        case Allow(cards=label) if label:
            return any(label in card.labels for card in deck)
        case Allow(fill="apart") | Modify(key="late_draw"):
            return second_turns
        case Modify(key="hidden_pile"):
            return not any("talking" in card.kinds for card in deck)
        case Modify(key="start_player"):
            return "random-start" not in options
        case Modify(key="turns", value=way):
            return any(_turns_differ(card, way == "mirror") for card in set(deck))
        case Modify(key="chooser"):
            return game.driving.headings == 8 or any(map(_asks, set(deck)))
        case Modify(key="hand_limit" | "row_length", value=value):
            return value != (game.rules.hand if rule.key == "hand_limit" else game.rules.slots)
        case Modify(key="void" | "doubled" | "inverted", value=label):
            return any(label in card.labels for card in deck)
    return True


def _happens(game: Game, options: Options, part: op.Op) -> bool:
    match part:
        case op.Impose(rules=rules):
            return any(_bites(game, options, rule) for rule in rules)
        case op.If(test=test, then=then, otherwise=otherwise):
            possible = not isinstance(test, Within) or _within_reach(game, options, test)
            return any(_happens(game, options, it) for it in then * possible + otherwise)
    return True


def _within_reach(game: Game, options: Options, test: Within) -> bool:
    match test.reading:
        case Level(gauge=id) if gauge := game.gauge(id):
            return any(not test.shortfall(value) for value in gauge.values)
        case Tally(name="turns"):
            # Most of the deck's turns never come up in a single row.
            turns = every(op.Face, [card.program for card in copies(game, "vehicle", options)])
            return 2 * (test.low or 0) <= len(turns)
    return True


def _turns_differ(card: Card, mirrored: bool) -> bool:
    """Whether it matters to a card which way is left."""
    angles = {
        angle % 360
        for face in every(op.Face, card.program, own=True)
        for angle in range(face.first, (face.first if face.last is None else face.last) + 1, 45)
    }
    return angles != {-angle % 360 for angle in angles} if mirrored else bool(angles - {0, 180})


def _asks(card: Card) -> bool:
    program = card.program
    return (
        any(every(kind, program) for kind in _CHOICES)
        or any(face.last is not None for face in every(op.Face, program))
        or any(step.toward in ("any", "collectible") for step in every(op.Step, program))
    )
