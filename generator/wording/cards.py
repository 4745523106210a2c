"""The whole text of a card, a tile, a figure, a standing rule or a goal."""

from collections.abc import Iterator, Sequence

from generator.model.cards import Card, GpsCard, TimeCard
from generator.model.game import Game
from generator.model.standing import Figure, Goal, OwnCard, Rule, is_cargo
from generator.model.tiles import Tile
from generator.model.words import Effect
from generator.words import phrases
from generator.words.effects.if_ import If
from generator.words.effects.send import sent
from generator.words.places import tile_called
from generator.words.voice import Phrase, Voice, name_of


def card_text(game: Game, card: Card) -> str:
    """The text that was written for a card, or else all that its behaviour says."""
    if card.text is not None:
        return card.text
    lines = [behaviour_text(game, card)]
    if isinstance(card, GpsCard):
        say = Voice.of(game, card).say
        outcomes = {"good-square": bonus_text(game, card), "bad-square": penalty_text(game, card)}
        lines += [say(id, text=text) for id, text in outcomes.items() if text]
    return "\n".join(filter(None, lines))


def bonus_text(game: Game, card: GpsCard) -> str:
    return _outcome(game, card, card.bonus)


def penalty_text(game: Game, card: GpsCard) -> str:
    return _outcome(game, card, card.penalty)


def goal_text(game: Game, goal: Goal) -> str:
    if goal.text is not None:
        return goal.text
    voice = Voice.of(game, Rule(name=game.name, id="goal"))
    return voice.say("goal-alone" if goal.alone else "goal", condition=goal.condition.clause(voice))


def behaviour_text(game: Game, card: Card) -> str:
    """What `while`, `when`, `if`, `pay` and `do` say, and a tile's own features."""
    voice = Voice.of(game, card)
    if isinstance(card, TimeCard) and card.kind != "rule":
        return phrases.text_of(voice, _time_card(voice, card))
    if isinstance(card, OwnCard) and is_cargo(card):
        return "\n".join(_cargo(voice, card))
    texts = _features(voice, card) if isinstance(card, Tile) else []
    if card.when == "played" and (card.do or card.lasting):
        texts.append(voice.say("play-face-up"))
    texts += [phrases.text_of(voice, part) for part in (_rules(voice), _happenings(voice)) if part]
    return " ".join(texts)


def _outcome(game: Game, card: Card, effects: Sequence[Effect]) -> str:
    voice = Voice.of(game, card)
    return phrases.text_of(voice, phrases.sentences(voice, effects))


def _rules(voice: Voice) -> list[Phrase]:
    card = voice.card
    if not card.lasting:
        return []
    if isinstance(card, Rule) and card.condition:
        rules, condition = phrases.rules_phrase(voice, card.lasting), card.condition.clause(voice)
        return [phrases.under(voice, "as-long-as", rules, condition=condition)]
    if voice.lasts:
        return [rule.phrase(voice) for rule in card.lasting]
    span = "this-round" if card.deck in ("time", "gps") else "rest-of-round"
    return [phrases.under(voice, span, phrases.rules_phrase(voice, card.lasting))]


def _happenings(voice: Voice) -> list[Phrase]:
    card, at_once = voice.card, voice.card.when in ("revealed", "played")
    if not card.do:
        return []
    if not at_once:
        voice = phrases.at_moment(voice, card.when)
    if isinstance(card, Figure) and card.when != "meet":
        do = (
            [If.model_validate({"if": card.condition, "then": card.do})]
            if card.condition
            else card.do
        )
        found = [sent(voice, card, do)]
    elif card.condition:
        found = [phrases.provided(voice, card.condition, phrases.effects_phrase(voice, card.do))]
    else:
        found = phrases.sentences(voice, card.do)
    if at_once:
        return found
    if card.deck == "tiles" and card.when in ("enter", "leave", "stop"):
        return [phrases.under(voice, f"tile-{card.when}", found[0]), *found[1:]]
    first = phrases.whenever(voice, card.when, found[0])
    if not voice.lasts and card.when not in ("round-start", "round-end"):
        first = phrases.under(voice, "this-round", first)
    return [first, *found[1:]]


def _cargo(voice: Voice, card: OwnCard) -> Iterator[str]:
    """A line for its time aboard, one for its delivery, and one for its reward."""
    say = voice.say
    if aboard := [*phrases.sentences(voice, card.do), *_rules(voice)]:
        yield say("cargo-aboard", text=phrases.text_of(voice, aboard))
    inner = phrases.at_moment(voice, card.when)
    if card.to:
        place = name_of(tile_called(voice, card.to))
        delivery = voice.phrase("cargo-deliver-to", place=place, when=card.when)
    else:
        delivery = voice.phrase("cargo-deliver")
    delivery = phrases.provided(inner, card.condition, delivery)
    yield phrases.text_of(
        voice, [delivery if card.to else phrases.whenever(voice, card.when, delivery)]
    )
    if card.reward:
        yield say("cargo-reward", text=_outcome(voice.game, card, card.reward))


def _time_card(voice: Voice, card: TimeCard) -> list[Phrase]:
    """An offer, an event or a blank."""
    gains = [phrases.effects_phrase(voice, card.do)] if card.do else []
    if card.lasting:
        rules = phrases.under(voice, "this-round", phrases.rules_phrase(voice, card.lasting))
        gains.append(rules._replace(later=True))
    if not gains:
        return [voice.phrase("nothing-happens")] if card.kind == "blank" else []
    gain = phrases.in_turn(voice, gains)
    if card.kind != "offer":
        return [phrases.under(voice, "time-event", phrases.provided(voice, card.condition, gain))]
    first = phrases.effects_phrase(voice, card.pay) if card.pay else gain
    offer = phrases.under(voice, "offer" if first.command else "offer-wish", first)
    then = [phrases.under(voice, "offer-taken", gain)] if card.pay else []
    if then and phrases.is_plain(first) and gain.command:
        offer, then = phrases.under(voice, "offer-for", gain, pay=first.clause), []
        offer = offer.noting(*first.notes)
    return [phrases.provided(voice, card.condition, offer), *then]


def _features(voice: Voice, tile: Tile) -> list[str]:
    say, driving, texts = voice.say, voice.driving, []
    if tile.role == "start":
        texts.append(say("tile-start"))
    if tile.role == "collectible":
        visit, arrow = driving.visit if driving else "enter", tile.heading is not None
        height: int | str = tile.height if driving and driving.altitude else "none"
        text = say("tile-collectible", visit=visit, arrow="yes" if arrow else "no", height=height)
        texts.append(text.replace("** **", " "))
    elif tile.height:
        texts.append(say("tile-height", height=tile.height))
    if tile.blocked:
        texts.append(say("tile-blocked"))
    elif tile.enter_if:
        texts.append(say("tile-gate", condition=tile.enter_if.clause(voice)))
    if (tile.blocked or tile.enter_if) and driving and driving.crash_damage:
        id = "tile-crash" if tile.blocked else "tile-gate-crash"
        texts.append(say(id, amount=driving.crash_damage))
    return texts
