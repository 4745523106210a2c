"""Damage, repairs and handicaps, and how a game ends."""

from typing import cast

from generator.core import operations as op
from generator.engine.choices import Suffer
from generator.engine.collecting import Conclude
from generator.engine.counters import JUDGE, Judge, Wound
from generator.engine.decks import spend_time
from generator.engine.machine import Cause, at_table
from generator.engine.state import Crew, Defeat, Outcome, State
from generator.engine.triggers import fire
from generator.model.cards import Card


def handicaps(state: State, crew: Crew) -> tuple[Card, ...]:
    """The health cards in force, oldest first."""
    return crew.health[: crew.damage + ("hidden_health" not in crew.by_key)]


def begin_newest_handicap(state: State, crew: Crew) -> None:
    """Its laws' span is its place in the deck, counted down from -1."""
    if cards := handicaps(state, crew):
        cause = Cause(crew.number, cards[-1])
        state.impose(cause, cards[-1].program.rules, -len(cards))
        state.note(cause, "handicap")


@at_table
def take_wound(task: Wound, state: State, cause: Cause) -> None:
    crew = state.crew
    if crew.defeat:
        return
    options = [Suffer("health", task.harm)]
    if not task.chosen:
        cover = [law for law in state.all_laws(crew, "shield") for _ in range(law.rule.value)]
        if crew.shielded < len(cover):
            state.note(Cause(crew.number, cover[crew.shielded].card), "shielded", detail=task.harm)
            crew.shielded += 1
            return
        can_pay = len(crew.time.cards) >= state.game.rules.time_per_damage
        if can_pay and state.law(crew, "pay_with_time"):
            options.append(Suffer("time", task.harm))
    state.ask(cause, "damage", options)


@at_table
def suffer(task: Suffer, state: State, cause: Cause) -> None:
    crew = state.crew
    if task.with_ == "time":
        price = spend_time(crew, state.game.rules.time_per_damage)
        state.note(cause, "paid", amount=price, detail=task.harm)
        return
    crew.damage += 1
    state.count(state.registers.damage)
    state.note(cause, "damage", amount=1, detail=task.harm)
    if crew.damage == len(crew.health):
        crew.defeat = "wrecked"
    else:
        fire(state, cause, "damage")
        begin_newest_handicap(state, crew)


@at_table
def repair(task: op.Mend, state: State, cause: Cause) -> None:
    crew = state.crew
    if not crew.damage:
        return
    if law := state.law(crew, "no_repairs"):
        state.binds(crew.number, law)
        return
    mended = min(task.amount, crew.damage)
    crew.damage -= mended
    state.count(state.registers.repairs, mended)
    kept = len(handicaps(state, crew))
    crew.enact(law for law in crew.laws if not (isinstance(law.span, int) and law.span < -kept))
    state.note(cause, "repair", amount=mended)


@at_table
def conclude(task: Conclude, state: State, cause: Cause) -> None:
    if task.how in ("collected", "goal"):
        state.outcome = Outcome(cause.crew, "goal" if task.how == "goal" else "collected")
        return
    state.crew.defeat = cast(Defeat, task.how)
    if task.how != "time":
        state.then(cause, JUDGE)


@at_table
def judge(task: Judge, state: State, cause: Cause) -> None:
    reason = next((crew.defeat for crew in state.crews if crew.defeat), None)
    if reason is None:
        return
    left = [crew for crew in state.crews if not crew.defeat]
    if not left and len(state.crews) > 1:
        most = max(crew.collected for crew in state.crews)
        left = [crew for crew in state.crews if crew.collected == most]
    state.outcome = Outcome(left[0].number if len(left) == 1 else None, reason)
