"""The whole text of a card or a tile."""

from collections.abc import Sequence

from generator.model.cards import Card, GpsCard, TimeCard
from generator.model.effects import Effect
from generator.model.game import Game
from generator.model.tiles import Tile
from generator.wording.conditions import condition_clause
from generator.wording.effects import effects_phrase
from generator.wording.grammar import Phrase, a, joined
from generator.wording.lasting import lasting_phrase
from generator.wording.voice import Voice


def card_text(game: Game, card: Card) -> str:
    """The text that was written for a card, or else all that its behaviour says."""
    if card.text is not None:
        return card.text
    lines = [behaviour_text(game, card)]
    if isinstance(card, GpsCard):
        lines += [f"Good square: {bonus_text(game, card)}"] * bool(card.bonus)
        lines += [f"Bad square: {penalty_text(game, card)}"] * bool(card.penalty)
    return "\n".join(filter(None, lines))


def bonus_text(game: Game, card: GpsCard) -> str:
    return _outcome(game, card, card.bonus)


def penalty_text(game: Game, card: GpsCard) -> str:
    return _outcome(game, card, card.penalty)


def behaviour_text(game: Game, card: Card) -> str:
    """What `while`, `when`, `if`, `pay` and `do` say, and a tile's own features."""
    voice = Voice.of(game, card)
    if isinstance(card, TimeCard) and card.kind != "rule":
        return _time_text(voice, card)
    phrases = _features(voice, card) if isinstance(card, Tile) else []
    if card.deck == "health":
        phrases += [lasting_phrase(voice, [rule]) for rule in card.lasting]
    elif card.lasting:
        span = "this round," if card.deck in ("time", "gps") else "for the rest of the round,"
        phrases.append(lasting_phrase(voice, card.lasting).after(span))
    if card.do:
        moment = _moment(voice)
        happening = _provided(voice, effects_phrase(voice, card.do, bool(moment or card.condition)))
        phrases.append(happening.after(moment) if moment else happening)
    opening = ["Play **face up**."] * (card.when == "played" and bool(phrases))
    return " ".join(opening + [phrase.text() for phrase in phrases])


def _outcome(game: Game, card: GpsCard, effects: Sequence[Effect]) -> str:
    return effects_phrase(Voice.of(game, card), effects).text() if effects else ""


def _provided(voice: Voice, phrase: Phrase) -> Phrase:
    condition = voice.card.condition
    return phrase.after(f"if {condition_clause(voice, condition)},") if condition else phrase


def _moment(voice: Voice) -> str:
    lasts = voice.card.deck == "health"
    collect = f"you take {a(voice.terms.collectible)}"
    return {
        "revealed": "",
        "played": "",
        "round-start": "as each round begins," if lasts else "as the round begins,",
        "round-end": "after each round," if lasts else "at the round's end,",
        "collect": f"whenever {collect}," if lasts else f"whenever {collect} this round,",
        "enter": "on entering,",
    }[voice.card.when]


def _time_text(voice: Voice, card: TimeCard) -> str:
    gains = [effects_phrase(voice, card.do)] if card.do else []
    if card.lasting:
        gains.append(lasting_phrase(voice, card.lasting).after("this round,"))
    if not gains:
        return "Nothing happens." if card.kind == "blank" else ""
    gain = joined(gains, "; ")
    if card.kind != "offer":
        return _provided(voice, gain).after("before or after the round,").text()
    steps = [effects_phrase(voice, card.pay), gain] if card.pay else gains
    return _provided(voice, _offer(*steps)).text()


def _offer(first: Phrase, then: Phrase | None = None) -> Phrase:
    offer = first.after("you may" if first.command else "if you wish,")
    if then is None:
        return offer
    if first.command and then.command and "," not in first.clause:
        return joined([offer, then], " to ")
    return offer._replace(notes=(*offer.notes, then.after("if you do, then").text()))


def _features(voice: Voice, tile: Tile) -> list[Phrase]:
    clauses = []
    if tile.role == "start":
        clauses.append(f"{voice.vehicle} **starts** here")
    if tile.role == "collectible":
        stop = voice.driving is not None and voice.driving.visit == "stop"
        how = "**end an instruction** here" if stop else "**enter**"
        how += " with the **arrow's heading**" * (tile.heading is not None)
        if voice.driving and voice.driving.altitude:
            how += f" at **height {tile.height}**"
        clauses.append(f"{how} to take this {voice.terms.collectible}")
    elif tile.height:
        clauses.append(f"stay **above height {tile.height}** to enter")
    if tile.blocked:
        clauses.append(f"{voice.vehicle} **can't enter**")
    if tile.blocked and voice.driving and voice.driving.crash_damage:
        clauses.append(f"trying costs **{voice.driving.crash_damage} damage**")
    return [Phrase(clause) for clause in clauses]
