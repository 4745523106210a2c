"""What a text may assume of its game, and what it calls things."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from generator.core.slots import SlotChoice
from generator.model.base import slug
from generator.model.cards import Card
from generator.model.driving import Driving, Gauge
from generator.model.game import Game
from generator.model.standing import Figure, OwnDeck
from generator.model.tiles import HEADING_NAMES
from generator.text.catalogues import key_for
from generator.text.messages import Messages, Noun, Value, messages
from generator.words.names import KINDS, names_in

Ending = Literal["closed", "scope", "if", "fork"]
"""Whether words put after a clause would seem to be a part of it.

They would after a rule or a repetition (`scope`), a condition (`if`) and a last branch (`fork`).
"""


class Phrase(NamedTuple):
    """A clause in lower case, which can stand alone or be put into another."""

    clause: str
    notes: tuple[str, ...] = ()
    """Whole sentences that follow the one that the clause ends up in."""
    command: bool = True
    """Whether it can follow "you may"."""
    ending: Ending = "closed"
    closed: str = ""
    """For an open clause, another wording that more can follow. By default, it is in brackets."""
    later: bool = False
    """It is about the next round, so it comes last."""

    @property
    def mood(self) -> Literal["command", "timed", "statement"]:
        """For a language in which not every kind of clause can follow a comma."""
        return "command" if self.command else "timed" if self.later else "statement"

    def noting(self, *notes: str) -> "Phrase":
        return self._replace(notes=(*self.notes, *notes))


@dataclass(frozen=True, slots=True)
class Voice:
    game: Game
    card: Card
    say: Messages
    shared: bool
    """A shared card is printed once, and must read the same in every game."""
    lasts: bool = False
    """Whether the rules being worded hold for more than a round."""
    led: bool = False
    """Whether a moment or a condition has already opened the sentence."""
    in_sequence: bool = False
    """Whether other effects come before or after this one."""
    round_named: bool = False
    """Whether that opening has named the round."""
    figure: Figure | None = None
    """The one that moves, in place of the vehicle."""
    every_figure: bool = False
    """Whether one clause speaks of all figures of its kind."""
    picked: bool = False
    """Whether the figure is one that was picked from several kinds."""

    @classmethod
    def of(cls, game: Game, card: Card) -> Self:
        shared = card.origin.shared or game.lone
        lasts = card.deck not in ("vehicle", "action", "gps", "time")
        return cls(game, card, messages(game, shared), shared, lasts)

    def phrase(self, id: str, /, **values: Value) -> Phrase:
        return Phrase(self.say(id, **values))

    def moving(self, id: str, /, **values: Value) -> Phrase:
        """The message `id` for the vehicle, or `id-figure`, which names what moves."""
        # In a figure's own text, a bare command would seem to be meant for the figure.
        if self.figure is None and not isinstance(self.card, Figure):
            return self.phrase(id, **values)
        which = "figure-each" if self.every_figure else "place-the"
        return self.phrase(f"{id}-figure", figure=self.say.noun(which, thing=self.mover), **values)

    def by_chooser(self, id: str, /, **values: Value) -> Phrase:
        """Who chooses for an action depends on how actions are played, so its card says "you"."""
        if self.card.deck == "action":
            return self.phrase(f"{id}-you", **values)
        own = self.driving and self.driving.chooser == "player" and self.card.deck == "vehicle"
        who = self.say("who-played" if own else "who-starts")
        return Phrase(self.say(id, who=who, **values), command=False)

    def inside(self) -> Self:
        return replace(self, led=True)

    @property
    def driving(self) -> Driving | None:
        return None if self.shared else self.game.driving

    @property
    def on_rails(self) -> bool:
        drives = self.figure is None or self.figure.moves == "driving"
        return self.driving is not None and self.driving.network == "rails" and drives

    @property
    def mover(self) -> Noun:
        if self.picked:
            return self.say.noun("figure-picked")
        return name_of(self.figure) if self.figure else self.say.term("vehicle")

    @property
    def this_round(self) -> str:
        return "" if self.round_named else self.say("so-far")

    @property
    def gauges(self) -> tuple[Gauge, ...]:
        return () if self.shared else self.game.gauges

    def gauge(self, id: str) -> Gauge:
        """The gauge with this id. A deck on its own has none, so any id passes for a scale."""
        known = next((gauge for gauge in self.gauges if gauge.id == id), None)
        return known or Gauge(id=id, name=_spelt_out(id), max=9)

    def figure_called(self, id: str) -> Figure:
        return names_in(self.game).figures.get(id) or Figure(id=id, name=_spelt_out(id))

    def deck(self, id: str) -> Noun:
        deck = names_in(self.game).decks.get(id)
        return deck_noun(deck or OwnDeck(id=id, name=_spelt_out(id)))

    def cards(self, label: str) -> Noun:
        """Cards of a kind, or of a name."""
        key = slug(label)
        if key == "gauge":
            # Other modules' gauges don't change what is printed on a card.
            others = [it for it in self.game.modules if it.id != self.card.origin.module]
            gauges = [it for it in self.gauges if all(it not in each.gauges for each in others)]
            if len(gauges) == 1:
                return self.say.noun("cards-one-gauge", gauge=gauge_noun(gauges[0]))
        if key in KINDS:
            return self.say.noun(f"cards-{key}")
        card = names_in(self.game).cards.get(key)
        return self.say.noun("cards-named", name=name_of(card) if card else _spelt_out(label))

    def slots(self, slots: SlotChoice, which: Literal["one", "all"]) -> Noun:
        """Any one of the slots, or all of them."""
        if isinstance(slots, int):
            return self.say.noun("slot-number", slot=slots)
        single = slots in ("first", "last", "middle")
        return self.say.noun(f"slot-{slots}" if single else f"slots-{which}-{slots}")


def name_of(card: Card) -> Noun:
    return Noun(key_for(f"-{card.deck}", card.id), card.name)


def deck_noun(deck: OwnDeck) -> Noun:
    return Noun(key_for("-deck", deck.id), deck.name)


def gauge_noun(gauge: Gauge) -> Noun:
    """Its name in mid-sentence. One with more capitals than the first keeps them all."""
    name = gauge.name.lower() if gauge.name[1:].islower() else gauge.name
    return Noun(key_for("-gauge", gauge.id), name)


def reading(say: Messages, gauge: Gauge, value: int) -> str:
    """A value as the gauge's track shows it."""
    if value in gauge.values and gauge.symbols:
        return f":{gauge.symbols[value - gauge.min]}:"
    if value in gauge.values and gauge.kind == "compass":
        return say(HEADING_NAMES[90 * value])
    return number(value)


def number(value: float) -> str:
    """With a real minus sign."""
    return str(value).removesuffix(".0").replace("-", "−")


def _spelt_out(id: str) -> str:
    return id.replace("-", " ") or "?"
