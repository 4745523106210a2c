"""Damage, repairs and handicaps, and losing the game."""

from dataclasses import dataclass

from generator.engine.agenda import perform
from generator.engine.choices import Suffer
from generator.engine.movement import Harm
from generator.engine.state import Cause, Crew, Law, Outcome, State
from generator.model.cards import Card
from generator.model.effects import Damage, Repair
from generator.model.lasting import NoRepairs, Shield


@dataclass(frozen=True, slots=True)
class Hurt:
    """One damage that the players didn't choose."""

    harm: Harm


@dataclass(frozen=True, slots=True)
class Judge:
    """See who has lost. It is a task of its own, so that two teams can lose at once."""


def handicaps(state: State, crew: Crew) -> tuple[Card, ...]:
    """The health cards in force, oldest first."""
    return crew.health[: crew.damage + ("hidden-health" not in state.options)]


def begin_newest_handicap(state: State, crew: Crew) -> None:
    if cards := handicaps(state, crew):
        crew.laws += [Law(rule, cards[-1], len(cards) - 1) for rule in cards[-1].lasting]
        state.note(Cause(crew.number, cards[-1]), "handicap")


def hurts(harm: Harm, amount: int) -> list[Hurt]:
    return [Hurt(harm)] * amount


@perform.register
def damage(effect: Damage, state: State, cause: Cause) -> None:
    point = Suffer("health", "card") if cause.chosen else Hurt("card")
    state.then(cause, *[point] * effect.damage, Judge())


@perform.register
def hurt(task: Hurt, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if crew.defeat:
        return
    cover = [law for law in crew.laws_of(Shield) for _ in range(law.rule.shield)]
    if crew.tally.shielded < len(cover):
        state.note(
            Cause(crew.number, cover[crew.tally.shielded].card), "shielded", detail=task.harm
        )
        crew.tally.shielded += 1
        return
    options = [Suffer("health", task.harm)]
    if len(crew.time) >= state.game.rules.time_per_damage:
        options.append(Suffer("time", task.harm))
    state.ask(cause._replace(chooser=None), "damage", options)


@perform.register
def suffer(choice: Suffer, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if choice.with_ == "time":
        price = state.game.rules.time_per_damage
        crew.time_spent += crew.time[:price]
        del crew.time[:price]
        state.note(cause, "paid", amount=price, detail=choice.harm)
    elif not crew.defeat:
        crew.damage += 1
        crew.tally.damage += 1
        state.note(cause, "damage", amount=1, detail=choice.harm)
        if crew.damage == len(crew.health):
            crew.defeat = "wrecked"
        else:
            begin_newest_handicap(state, crew)


@perform.register
def repair(effect: Repair, state: State, cause: Cause) -> None:
    crew = state.crews[cause.crew]
    if not crew.damage:
        return
    if law := crew.law(NoRepairs):
        state.binds(crew, law)
        return
    mended = min(effect.repair, crew.damage)
    crew.damage -= mended
    kept = len(handicaps(state, crew))
    crew.laws = [law for law in crew.laws if law.handicap is None or law.handicap < kept]
    state.note(cause, "repair", amount=mended)


@perform.register
def judge(task: Judge, state: State, cause: Cause) -> None:
    reason = next((crew.defeat for crew in state.crews if crew.defeat), None)
    if reason is None:
        return
    left = [crew for crew in state.crews if not crew.defeat]
    if not left and len(state.crews) > 1:
        most = max(crew.collected for crew in state.crews)
        left = [crew for crew in state.crews if crew.collected == most]
    state.outcome = Outcome(left[0].number if len(left) == 1 else None, reason)
