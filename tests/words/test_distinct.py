"""Two different behaviours never print the same text."""

from collections import defaultdict
from dataclasses import is_dataclass, replace
from itertools import product
from random import Random

from generator.checks.game import card_findings
from generator.core import operations as op
from generator.core.operations import DIRECTIONS
from generator.core.selectors import PLACES, Not, Within
from generator.wording import card_text
from generator.words import phrases
from tests.support.wording import card
from tests.support.words import example_game

NESTINGS = (
    "{{if: {c}, then: {a}}}",
    "{{if: {c}, then: {a}, else: {b}}}",
    "{{choose: [{a}, {b}]}}",
    "{{choose: [{a}, []]}}",
    "{{roll: [{a}, {b}]}}",
    "{{times: 2, do: {a}}}",
    "{{for_each: Sail, do: {a}}}",
    "{{send: shark, do: {a}}}",
    "{{send: gull, do: {a}}}",
    "{{this_round: {{when: step, do: {a}}}}}",
    "{{next_round: {{when: step, do: {a}}}}}",
    "{{next_round: [{{when: step, do: {a}}}, {{shield: 1}}]}}",
    "{{from_now_on: {{as_long_as: {c}, then: {{when: turn, do: {a}}}}}}}",
)
LEAVES = ("{move: 1}", "{damage: 1}", "{next_round: {shield: 1}}")
TESTS = ("{standing: edge}", "{slot: odd}")


def nested(random, size):
    """A list of effects with so many nestings in it. Few leaves make near twins likely."""
    if size == 0:
        return f"[{', '.join(random.choices(LEAVES, k=random.choice([1, 1, 2])))}]"
    inside = random.randrange(size)
    first = random.randint(0, inside)
    a, b = nested(random, first), nested(random, inside - first)
    parts = [random.choice(NESTINGS).format(a=a, b=b, c=random.choice(TESTS))]
    if inside < size - 1 or random.random() < 0.5:
        parts.insert(random.randrange(2), nested(random, size - 1 - inside)[1:-1])
    return f"[{', '.join(parts)}]"


def meaning(node):
    """The same for two programs that differ only in ways that no player could notice."""
    match node:
        case op.Repeat(times=int(times), do=do):
            return meaning(do * times)
        case op.Choose(branches=branches):
            options = frozenset(map(meaning, branches))
            return next(iter(options)) if len(options) == 1 else ("choose", options)
        case op.Roll(branches=branches):
            return "roll", tuple(meaning(it) for it in branches for _ in range(6 // len(branches)))
        case Not(test=Not(test=test)):
            return meaning(test)
        case Not(test=Within(reading=reading, low=int(low), high=None)):
            return meaning(Within(reading, None, low - 1))
        case Not(test=Within(reading=reading, low=None, high=int(high))):
            return meaning(Within(reading, high + 1))
        case Within(low=0, high=int()):
            return meaning(replace(node, low=None))
        case tuple():
            parts = [
                part for it in map(meaning, node) for part in (it if type(it) is Run else [it])
            ]
            later = [it for it in parts if type(it) is tuple and it[-1] == "next-round"]
            return Run([it for it in parts if it not in later] + later)
    if is_dataclass(node):
        return type(node), *(meaning(getattr(node, name)) for name in node.__dataclass_fields__)
    return node


class Run(tuple):
    """Operations one after another."""


def clashes(cards):
    """The keys of cards that pass the checks, print alike and do different things."""
    game, by_text = example_game(), defaultdict(dict)
    for deck, keys in dict.fromkeys(cards):
        made = card(deck, keys)
        if not any(card_findings(game, made)):
            text = card_text(game, made).replace("**", "")
            by_text[deck, text].setdefault(meaning(made.program), keys)
    assert len(by_text) > len(set(cards)) / 4
    return {text: list(found.values()) for (_, text), found in by_text.items() if len(found) > 1}


def nestings():
    random = Random(1)
    return [("vehicle", f"do: {nested(random, random.choice([1, 2, 2, 3]))}") for _ in range(2000)]


def test_no_two_nestings_print_alike():
    assert clashes(nestings()) == {}


def test_no_two_places_ways_or_bounds_print_alike():
    places = [*PLACES, "current", "anchorage", "shark", "gull"]
    effects = [
        f"{{{word}: {place}{within}}}"
        for word, place, within in product(
            ["warp", "clear", "place: gull, on"], places, ["", ", within: 1", ", within: 2"]
        )
    ]
    effects += [
        f"{{move: {tiles}, toward: {way}{how}}}"
        for tiles, way, how in product(
            [1, "wind-strength"], [*DIRECTIONS, "wind", *places[5:]], ["", ", jump: true"]
        )
    ]
    tests = [f"{{near: {place}, within: {n}}}" for place, n in product(places, range(3))]
    tests += [f"{{entered: {place}}}" for place in places]
    counts = [f"count: {it}" for it in ("moves", "turns", "damage", "collected", "health", "round")]
    counts += ["holding: cargo", "played: Sail", "played: moving", "on_map: gull", "on_map: hole"]
    bounds = ["at_least: 1", "at_least: 2", "at_most: 0", "at_most: 1", "at_least: 1, at_most: 1"]
    tests += [f"{{{count}, {bound}}}" for count, bound in product(counts, bounds)]
    tests += [f"{{not: {test}}}" for test in tests]
    effects += [f"{{if: {test}, then: {{move: 1}}}}" for test in tests]
    cards = [(deck, f"do: {it}") for it in effects for deck in ("vehicle", "tiles")]
    cards += [("vehicle", f"do: {{send: shark, do: {it}}}") for it in effects]
    assert clashes(cards) == {}


def test_no_two_moments_print_alike():
    events = ["round-start", "round-end", "collect", "step", "leave", "turn", "damage", "stop"]
    dos = ["{move: 1}", "[{move: 1}, {damage: 1}]", "{if: {standing: edge}, then: {move: 1}}"]
    dos += ["[{if: {standing: edge}, then: {move: 1}}, {damage: 1}]"]
    cards = [
        (deck, f"{kind}when: {when}, do: {do}")
        for (deck, kind), when, do in product(
            [("health", ""), ("time", "kind: rule, "), ("tiles", "")], events, dos
        )
    ]
    assert clashes(cards) == {}


def test_the_search_would_find_a_condition_that_runs_on(monkeypatch):
    monkeypatch.setattr(phrases, "closed", lambda voice, phrase: phrase.clause)
    assert clashes(nestings())
