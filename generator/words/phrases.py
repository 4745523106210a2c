"""Putting phrases together, so that a reader can tell where each part ends.

What follows a condition, a choice or a rule starts a new sentence. Where it can't, as both stand
inside another, the first is closed off. So no two nestings print the same text.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from generator.model.standing import OwnCard
from generator.model.words import Behaviour, Condition, Effect, Lasting
from generator.text.messages import Value
from generator.words.voice import Ending, Phrase, Voice


def text_of(voice: Voice, phrases: Iterable[Phrase]) -> str:
    """A sentence for each phrase, and then their notes."""
    phrases = list(phrases)
    return " ".join([*(voice.say.sentence(p.clause) for p in phrases), *notes_of(phrases)])


def notes_of(phrases: Iterable[Phrase]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(note for phrase in phrases for note in phrase.notes))


def closed(voice: Voice, phrase: Phrase) -> str:
    """Its clause, in a form that more can follow."""
    if phrase.ending == "closed":
        return phrase.clause
    return phrase.closed or voice.say("brackets", clause=phrase.clause)


def under(
    voice: Voice, id: str, phrase: Phrase, ending: Ending = "scope", /, **values: Value
) -> Phrase:
    """The phrase as the $do of a message that governs all of it."""
    ending = "fork" if phrase.ending == "fork" else ending
    clause = voice.say(id, do=phrase.clause, mood=phrase.mood, **values)
    return Phrase(clause, phrase.notes, False, ending)


def sentences(voice: Voice, effects: Sequence[Effect]) -> list[Phrase]:
    """Effects that nothing but a moment governs, which may take several sentences."""
    runs: list[list[Phrase]] = []
    for phrase in _each(voice, effects):
        if runs and runs[-1][-1].ending == "closed" and (voice.led or not phrase.later):
            runs[-1].append(phrase)
        else:
            runs.append([phrase])
    phrases = [in_turn(voice, run) for run in runs]
    for index in range(1, len(runs)):
        if runs[index - 1][-1].ending == "if":
            phrases[index] = under(voice, "then-in-any-case", phrases[index])
        elif not runs[index][0].later:
            phrases[index] = under(voice, "then-sentence", phrases[index])
    return phrases


def effects_phrase(voice: Voice, effects: Sequence[Effect]) -> Phrase:
    """Effects inside another word, as one clause."""
    return in_turn(voice, _each(voice.inside(), effects)) if effects else voice.phrase("nothing")


def in_turn(voice: Voice, phrases: Sequence[Phrase]) -> Phrase:
    if len(phrases) == 1:
        return phrases[0]
    *first, last = phrases
    clause = closed(voice, first[0])
    for phrase in first[1:]:
        clause = voice.say("then", others=clause, last=closed(voice, phrase), mood=phrase.mood)
    link = "also" if last.later else "then"
    clause = voice.say(link, others=clause, last=last.clause, mood=last.mood)
    return Phrase(clause, notes_of(phrases), all(p.command for p in phrases), last.ending)


def repeated(voice: Voice, effects: Sequence[Effect], times: int, alone: bool = False) -> Phrase:
    phrase = effects_phrase(voice, effects)
    if times == 1:
        return phrase
    if len(effects) > 1 or phrase.ending != "closed":
        return under(voice, "times-all", phrase, times=times)
    id = "times-alone" if alone else "times-one"
    return phrase._replace(clause=voice.say(id, do=phrase.clause, times=times))


def rules_phrase(voice: Voice, rules: Sequence[Lasting]) -> Phrase:
    *first, last = [rule.phrase(voice) for rule in rules] or [voice.phrase("nothing-changes")]
    clause = voice.say.joined("also", [*(closed(voice, phrase) for phrase in first), last.clause])
    return Phrase(clause, notes_of([*first, last]), False, last.ending)


def provided(voice: Voice, condition: Condition | None, phrase: Phrase) -> Phrase:
    if condition is None:
        return phrase
    if condition.word == "not":
        [(_, denied)] = condition.parts()
        assert isinstance(denied, Condition)
        return conditional(voice, "unless", phrase, condition=denied.clause(voice))
    return conditional(voice, "if", phrase, condition=condition.clause(voice))


def conditional(voice: Voice, id: str, phrase: Phrase, /, **values: Value) -> Phrase:
    """With the message `id` before the phrase, or `id-aside` after it if more is to follow."""
    # An "otherwise" inside would seem to answer this condition.
    inner = closed(voice, phrase) if phrase.ending == "fork" else phrase.clause
    whole = Phrase(voice.say(id, do=inner, mood=phrase.mood, **values), phrase.notes, False, "if")
    if is_plain(phrase):
        return whole._replace(closed=voice.say(f"{id}-aside", do=inner, **values))
    return whole


def is_plain(phrase: Phrase) -> bool:
    """Whether it is one short command."""
    return phrase.command and phrase.ending == "closed" and "," not in phrase.clause


def conditions_clause(
    voice: Voice, conditions: Sequence[Condition], link: Literal["and", "or"]
) -> str:
    clauses = [
        # Without brackets, nobody can tell how an "and" and an "or" bind.
        voice.say("brackets", clause=c.clause(voice)) if _is_compound(c) else c.clause(voice)
        for c in conditions
    ]
    return voice.say.listed(clauses, link)


def _is_compound(condition: Behaviour) -> bool:
    parts = [part for _, part in condition.parts()]
    return len(parts) > 1 or any(map(_is_compound, parts))


def at_moment(voice: Voice, when: str) -> Voice:
    """For what is said after a moment. A card that stays in force says which round it counts."""
    stays = isinstance(voice.card, OwnCard)
    return replace(voice, led=True, round_named=when == "round-end" and not stays)


def whenever(voice: Voice, when: str, phrase: Phrase) -> Phrase:
    once = when in ("round-start", "round-end") and not voice.lasts
    return under(voice, f"when-{when}-once" if once else f"when-{when}", phrase)


def _each(voice: Voice, effects: Sequence[Effect]) -> list[Phrase]:
    phrases, voice = [], replace(voice, in_sequence=len(effects) > 1)
    for effect, run in groupby(effects):
        times = len(list(run))
        alone = times == len(effects)
        phrases.append(
            effect.phrase(voice) if times == 1 else repeated(voice, [effect], times, alone)
        )
    return sorted(phrases, key=lambda phrase: phrase.later)
