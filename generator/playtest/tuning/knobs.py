"""What `--vary` may name, and the settings that can be played."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pydantic import ValidationError

from generator.checks import check
from generator.model.cards import MAX_COUNT, Card
from generator.model.options import OPTIONS, Options, choose_options
from generator.model.rules import Rules
from generator.playtest.arms import Numbers, options_for, with_numbers
from generator.playtest.trials import Trial
from generator.playtest.usage import key_of
from generator.problems import OptionError, closest, errors

MOST_KNOBS = 6
RULES = {
    **dict.fromkeys(("health", "hand", "slots", "min_slots", "max_slots", "rows", "columns")),
    **dict.fromkeys(("collectibles", "spares", "hole_damage")),
    "actions": "actions",
    "time": "time",
    "time_per_damage": "time",
    "team_collectibles": "teams",
    "collision_damage": "teams",
}
"""The numbers that bear on play, each with the option without which it doesn't."""
OPTIONAL = "health", "actions"
"""Play takes these from the options. The rules only give their defaults."""

Setting = tuple[int, ...]
"""A value for each knob."""


class Knob(NamedTuple):
    what: Card | str
    """A card, for its count, or the name of one of the rules' numbers."""
    now: int
    values: range

    @property
    def id(self) -> str:
        return self.what if isinstance(self.what, str) else self.what.id

    @property
    def name(self) -> str:
        return self.what if isinstance(self.what, str) else self.what.name


class Panel:
    """Some knobs on a game. Raises OptionError for any that can't be turned as far as is asked."""

    def __init__(self, trial: Trial, vary: Sequence[str]) -> None:
        if not 1 <= len(vary) <= MOST_KNOBS:
            hint = "write each like --vary health=3..8, or --vary CARD=2..6"
            raise OptionError(f"--vary must name 1 to {MOST_KNOBS} cards or numbers", hint)
        self.trial, self.knobs = trial, list[Knob]()
        self._faults: dict[Setting, str] = {}
        for text in vary:
            knob = _read_knob(trial, text)
            if any(knob.what == other.what for other in self.knobs):
                raise OptionError(f"--vary names '{knob.id}' twice", "give it one range")
            self.knobs.append(knob)
        self.now: Setting = tuple(knob.now for knob in self.knobs)
        self.start: Setting = tuple(
            min(max(knob.now, knob.values[0]), knob.values[-1]) for knob in self.knobs
        )
        """As near to the game as the ranges allow."""
        for index in range(len(self.knobs)):
            self._check_ends(index)

    def steps(self, setting: Setting) -> int:
        """How large a change it is: one for each card, and each unit of a number."""
        return sum(abs(value - now) for value, now in zip(setting, self.now, strict=True))

    def changes(self, setting: Setting) -> list[tuple[Knob, int]]:
        return [pair for pair in zip(self.knobs, setting, strict=True) if pair[0].now != pair[1]]

    def numbers(self, setting: Setting) -> Numbers:
        return tuple(
            (knob.what if isinstance(knob.what, str) else key_of(knob.what), value)
            for knob, value in self.changes(setting)
        )

    def options(self, setting: Setting) -> Options:
        given = {key: n for key, n in self.numbers(setting) if key in OPTIONAL}
        return replace(self.trial.options, **given)  # type: ignore[arg-type]

    def fault(self, setting: Setting) -> str:
        """Why the game can't be played like this, if it can't."""
        if setting not in self._faults:
            self._faults[setting] = self._find_fault(setting)
        return self._faults[setting]

    def rule_out(self, setting: Setting, fault: str) -> None:
        self._faults[setting] = fault

    def _find_fault(self, setting: Setting) -> str:
        game, options = with_numbers(self.trial.game, self.numbers(setting)), self.options(setting)
        for problem in errors(check(game)):
            return problem.message
        left_out, actions = OPTIONS.keys() - options.chosen, options.actions or None
        try:
            choose_options(game, options.players, options.chosen, left_out, options.health, actions)
        except OptionError as error:
            return error.message
        return ""

    def _check_ends(self, index: int) -> None:
        """An end may be playable only as far as the other knobs make up for it."""
        knob = self.knobs[index]
        others = self.start, *(tuple(each.values[end] for each in self.knobs) for end in (0, -1))
        for value in (knob.values[0], knob.values[-1]):
            settings = [turned(setting, index, value) for setting in others]
            if all(map(self.fault, settings)):
                message = f"--vary: with {knob.id} at {value}, {self.fault(settings[0])}"
                raise OptionError(message, f"narrow its range. The game has {knob.now}")


def turned(setting: Setting, index: int, value: int) -> Setting:
    return (*setting[:index], value, *setting[index + 1 :])


def _read_knob(trial: Trial, text: str) -> Knob:
    found = re.fullmatch(r"\s*(.+?)\s*=\s*([0-9]{1,6})\s*\.\.\s*([0-9]{1,6})\s*", text[:200])
    if not found:
        hint = "write NAME=LOW..HIGH, as in --vary health=3..8"
        raise OptionError(f"--vary: '{text[:60]}' is not a name and a range", hint)
    name, low, high = found[1].lower(), int(found[2]), int(found[3])
    if low > high:
        raise OptionError(f"--vary: {low}..{high} runs backward", f"write {name}={high}..{low}")
    if name in RULES:
        return Knob(name, _rule_now(trial, name, low, high), range(low, high + 1))
    card = _card_called(trial, name)
    if high > MAX_COUNT:
        raise OptionError(f"--vary: there can't be {high} of {name}", f"stop at {MAX_COUNT}")
    return Knob(card, card.count, range(low, high + 1))


def _rule_now(trial: Trial, name: str, *ends: int) -> int:
    if (need := RULES[name]) and need not in trial.options:
        raise _idle(name, ["actions-public" if need == "actions" else need])
    for value in ends:
        try:
            Rules.model_validate(dict(trial.game.rules) | {name: value})
        except ValidationError as error:
            hint = error.errors()[0]["msg"].replace("Input", "it")
            raise OptionError(f"--vary: {name} can't be {value}", hint) from None
    return int(getattr(trial.options if name in OPTIONAL else trial.game.rules, name))


def _card_called(trial: Trial, name: str) -> Card:
    """A card whose count is 0 can be brought in."""
    game = trial.game
    cards = [card for deck in game.decks.values() for card in deck]
    found = [card for card in cards if name in (card.id.lower(), f"{card.deck}/{card.id}".lower())]
    found = found or [card for card in cards if card.name.lower() == name]
    if name in Rules.model_fields and not found:
        hint = f"choose a card, or one of: {', '.join(RULES)}"
        raise OptionError(f"--vary: {name} is not a number that can be tuned", hint)
    if not found:
        match = closest(name, [*RULES, *(card.id for card in cards)])
        hint = f"`naivigation list GAME` shows the cards. The numbers are: {', '.join(RULES)}"
        message = f"--vary: {game.name} has no card or number '{name[:60]}'"
        raise OptionError(message, f"did you mean '{match}'?" if match else hint)
    card, *others = found
    if others:
        names = " or ".join(f"{each.deck}/{each.id}" for each in found)
        raise OptionError(f"--vary: more than one card is called '{name}'", f"write {names}")
    if not card.simulated:
        raise OptionError(f"--vary: bots can't follow {card.name}", "give it a `do` or a `while`")
    needed = options_for(game, trial.options, [card]).names
    if missing := [option for option in needed if option not in trial.options]:
        raise _idle(name, missing)
    return card


def _idle(name: str, options: list[str]) -> OptionError:
    message = f"--vary: {name} plays no part with these options"
    return OptionError(message, f"add --with {','.join(options)}")
