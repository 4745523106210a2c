from collections.abc import Iterator
from typing import Annotated

from pydantic import PlainValidator

from generator.core import operations as op
from generator.core import traits
from generator.core.operations import Ops
from generator.core.selectors import (
    Level,
)
from generator.model.base import mistake, whole_number
from generator.model.findings import Finding
from generator.model.tiles import Tile
from generator.model.words import (
    Effect,
)
from generator.words.names import names_in
from generator.words.places import way
from generator.words.use import Use
from generator.words.voice import Phrase, Voice, gauge_noun


def _read_distance(value: object) -> int | str:
    number = whole_number(value)
    if number is None and isinstance(value, str) and value[:1].isalpha():
        return value
    if number is None or abs(number) > 20:
        hint = "write a whole number from -20 to 20, or a gauge's id"
        raise mistake("bad-value", f"'{value}' is not a number of tiles", hint)
    return number


class Move(Effect):
    """One tile at a time, as far as a number or a gauge says. A blocked step ends the move."""

    move: Annotated[int | str, PlainValidator(_read_distance, json_schema_input_type=int | str)]
    toward: str = "ahead"
    """A direction. On rails the track decides, and `any` is forward or back."""
    any_height: bool = False
    """Heights never block this move."""
    jump: bool = False
    """The tiles on the way are not entered."""

    examples = (
        "{move: 2}",
        "{move: -1, any_height: true}",
        "{move: wind-strength, toward: wind}",
        "{move: 1, toward: collectible}",
        "{move: 1, toward: east}",
        "{move: 2, jump: true}",
    )
    claims = (
        "(?:move|go|drive|fly|sail|advance)s? (?:forward |backward |back |ahead )?#",
        "(?<!rotate )# (?:tile|step|space|square)s?",
    )

    def lower(self) -> Ops:
        tiles = Level(self.move) if isinstance(self.move, str) else self.move
        return (op.Step(tiles, self.toward, self.any_height, "jump" if self.jump else "walk"),)

    def phrase(self, voice: Voice, either_way: bool = False) -> Phrase:
        say, verb = voice.say, "jump" if self.jump else "move"
        if isinstance(self.move, str):
            gauge = voice.gauge(self.move)
            phrase = voice.moving(
                f"{verb}-by-gauge", way=way(voice, self.toward), gauge=gauge_noun(gauge)
            )
            if gauge.min < 0:
                phrase = phrase.noting(
                    say("below-zero" if self.toward == "ahead" else "below-zero-aside")
                )
        elif self.move == 0:
            return voice.moving("stay")
        else:
            toward = say("way-either") if either_way else way(voice, self.toward, self.move < 0)
            phrase = voice.moving(verb, tiles=abs(self.move), way=toward)
        if self.jump:
            phrase = phrase.noting(say("jump-note"))
            if voice.driving and voice.driving.edge == "wrap" and not voice.figure:
                phrase = phrase.noting(say("jump-wraps-note", damage=voice.driving.edge_damage))
        if self.any_height:
            phrase = phrase._replace(clause=say("any-height", move=phrase.clause))
        return keeping_heading(voice, self.toward, phrase)

    def check(self, use: Use) -> Iterator[Finding]:
        yield from use.check_not_zero(self.move)
        yield from check_direction(use, self.toward, "toward")
        if (gauge := use.gauge(self.move)) and gauge.kind == "compass":
            message = f"takes a distance from the compass '{gauge.id}'"
            yield use.error("wrong-gauge", message, f"write {{move: 1, toward: {gauge.id}}}")
        if self.any_height and not use.game.lone and not use.game.driving.altitude:
            message = f"ignores heights, but {use.game.name} has no altitude"
            yield use.warning("never-acts", message, "remove any_height", "any_height")


def keeping_heading(voice: Voice, toward: str, phrase: Phrase) -> Phrase:
    """A move in another direction is easily taken for a turn."""
    if toward == "ahead" or voice.on_rails or voice.figure:
        return phrase
    if traits.every(op.Face, voice.card.program):
        return phrase._replace(clause=voice.say("without-turning", move=phrase.clause))
    return phrase.noting(voice.say("keep-heading"))


def check_direction(use: Use, toward: str, key: str = "") -> Iterator[Finding]:
    card = use.card
    if toward == "arrow" and isinstance(card, Tile):
        if card.heading is None:
            yield use.error("no-arrow", "follows an arrow that it lacks", "add heading: north", key)
    elif toward == "arrow" and not use.game.lone and not names_in(use.game).has_arrows:
        message = "follows a tile's arrow, but no tile has one"
        yield use.warning("never-acts", message, "give a tile a heading", key)
    if toward == "here" or (toward == "vehicle" and not use.is_sent):
        message = f"moves toward '{toward}', which is where it is"
        yield use.warning("never-acts", message, "name another direction", key)
    if toward == "onward" and use.when not in ("enter", "leave", "step", "meet"):
        message = "goes on the way that a step went, but no step sets it off"
        yield use.error("never-acts", message, "put it on a tile, or under when: step", key)
