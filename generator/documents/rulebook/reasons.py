"""Why a card, a tile or a rule did what it did: the condition that decided, as it then stood."""

from collections.abc import Callable, Iterator

from generator.core.selectors import InSlots, Tally
from generator.core.traits import every
from generator.engine.events import Event
from generator.engine.machine import Cause
from generator.engine.reading import holds
from generator.engine.sandbox import Sandbox
from generator.model.cards import Card
from generator.model.standing import Figure
from generator.model.words import Condition
from generator.playtest.watching import Scene
from generator.words.conditions.all import AllOf
from generator.words.conditions.any import AnyOf
from generator.words.conditions.not_ import Not
from generator.words.effects.if_ import If
from generator.words.lasting.when import Whenever
from generator.words.voice import Voice

_LONGEST = 100
_IN_THE_WORLD = ("moves", "turns", "damage", "collectibles", "collected")
"""The tallies that a scene keeps. Others, and the row, are the table's."""


def reason(card: Card, event: Event, before: Scene) -> str | None:
    """The card's name with the reason for its event, if there is one and it is soon told."""
    voice = Voice.of(before.board.game, card)
    machine = Sandbox(before.registers, before.board, before.world)

    def is_so(condition: Condition) -> bool:
        return holds(machine, Cause(event.crew, card), condition.lower())

    def can_tell(condition: Condition) -> bool:
        """An event doesn't say which figure of a kind has acted."""
        test = condition.lower()
        is_kept = all(tally.name in _IN_THE_WORLD for tally in every(Tally, test))
        return is_kept and not every(InSlots, test) and not isinstance(card, Figure)

    def told(id: str, condition: Condition) -> str | None:
        facts = list(_facts(condition, is_so, voice)) if can_tell(condition) else []
        clause = voice.say.listed(facts or [condition.clause(voice)]).replace("**", "")
        return voice.say(id, name=card.name, condition=clause) if len(clause) <= _LONGEST else None

    if (needed := _precondition(card, event)) and (not can_tell(needed) or is_so(needed)):
        return told("example-because", needed)
    # An `if` after another effect is left out, since that may have changed the answer.
    for effect in () if event.kind == "binds" else card.do:
        if not (isinstance(effect, If) and can_tell(effect.condition)):
            break
        if effect.otherwise or is_so(effect.condition):
            return told("example-what-counts", effect.condition)
    return None


def _precondition(card: Card, event: Event) -> Condition | None:
    """Without which the card would not have acted at all."""
    triggers = [rule for rule in card.lasting if isinstance(rule, Whenever)]
    if len(triggers) == 1 and not card.do and event.kind != "binds":
        return triggers[0].condition or card.condition
    return card.condition


def _facts(condition: Condition, is_so: Callable[[Condition], bool], voice: Voice) -> Iterator[str]:
    """As few as it takes to settle the condition, one way or the other."""
    answer = is_so(condition)
    if isinstance(condition, AllOf | AnyOf):
        needs_all = isinstance(condition, AllOf)
        parts = condition.all if isinstance(condition, AllOf) else condition.any
        alike = [part for part in parts if is_so(part) == answer]
        for part in alike if answer == needs_all else alike[:1]:
            yield from _facts(part, is_so, voice)
    elif isinstance(condition, Not):
        yield from _facts(condition.condition, is_so, voice)
    else:
        yield condition.clause(voice) if answer else condition.denial(voice)
