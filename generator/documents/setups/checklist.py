"""The steps of laying a table, in plain text."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from generator.core.operations import Lay
from generator.core.traits import every
from generator.documents.setups.needs import parts_of
from generator.documents.setups.opening import opening_of
from generator.documents.setups.setup import Setup
from generator.documents.setups.words import figure_texts
from generator.model.cards import DeckName
from generator.text.markup import plain
from generator.text.messages import Value, messages
from generator.wording import goal_text
from generator.wording.modules import chart_pile_text, deck_changes, last_steps, sources
from generator.words.voice import gauge_noun, name_of

_HOUSE_RULES = ("collect-reward", "round-talk", "random-start", "discuss-at-ends", "holes")
"""The options that change play, but nothing that is laid out."""


class Step(NamedTuple):
    title: str
    text: str


def checklist(setup: Setup) -> list[Step]:
    writer, game = _Writer(setup), setup.game
    say, options = messages(game), setup.table.options
    sentences = {
        "needs": writer.needs(),
        "map": [say("setup-map"), spares_text(setup)],
        "seats": writer.seats(),
        "vehicle": writer.vehicle(),
        "figures": writer.figures(),
        "modules": writer.modules(),
        "health": writer.health(),
        "time": [writer.for_teams("setup-time")] * ("time" in options),
        "gps": [say("setup-gps"), *writer.left_out("gps")] * ("gps" in options),
        "actions": [say("setup-actions")] * ("actions-public" in options),
        "pile": writer.pile(),
        "row": writer.row(),
        "agree": [say(f"setup-agree-{name}") for name in _HOUSE_RULES if name in options],
    }
    steps = [Step(say(f"setup-{id}-title"), " ".join(text)) for id, text in sentences.items()]
    steps += [Step(deck.name, say("setup-own-deck", deck=deck.name)) for deck in game.outline.decks]
    for source in sources(game):
        steps.append(Step(source.name, plain(" ".join(last_steps(game, source)))))
    goals = " ".join(plain(goal_text(game, goal)) for goal in game.outline.goals)
    return [step for step in (*steps, Step(say("setup-goal-title"), goals)) if step.text]


def spares_text(setup: Setup) -> str:
    say, table = messages(setup.game), setup.table
    pile = plain(chart_pile_text(setup.game)) if table.unlaid else ""
    lays = every(Lay, [tile.program for tile in setup.game.tiles])
    if not table.spares or ("holes" in table.options and all(it.how != "replace" for it in lays)):
        return pile or say("setup-no-spares")
    counts = Counter(spare.tile.name for spare in table.spares)
    tiles = [say("setup-copies", count=count, name=name) for name, count in counts.items()]
    if pile:
        return " ".join([say("setup-spares-only", tiles=say.listed(tiles)), pile])
    return say("setup-spares", tiles=say.listed(tiles))


class _Writer:
    """Each method gives the sentences of one step."""

    def __init__(self, setup: Setup) -> None:
        self._setup, self._game, self._options = setup, setup.game, setup.table.options
        self._say, self._opening = messages(setup.game), opening_of(setup)

    def for_teams(self, id: str, **values: Value) -> str:
        return self._say(id + "-teams" * (self._options.crews > 1), **values)

    def needs(self) -> Iterator[str]:
        say, modules = self._say, {module.id for module in self._game.modules}
        names = [
            part.title if part.id in modules else say(f"setup-part-{part.id}")
            for part in parts_of(self._setup)
        ]
        yield say("setup-needs", parts=say.listed(names))

    def seats(self) -> Iterator[str]:
        yield self._say("setup-seats", players=self._options.players)
        if self._options.crews > 1:
            yield self._say("setup-seats-teams")
        yield self._say("setup-crown")

    def vehicle(self) -> Iterator[str]:
        yield self.for_teams("setup-vehicle")
        if names := [self._say.form(gauge_noun(gauge)) for gauge in self._game.gauges]:
            yield self._say("setup-gauges", gauges=self._say.listed(names))

    def figures(self) -> Iterator[str]:
        if stands := figure_texts(self._setup):
            yield self._say("setup-figures", figures=self._say.listed(stands))

    def modules(self) -> Iterator[str]:
        """The page names the cards of the other decks one by one."""
        decks = ["vehicle", *["gps"] * ("gps" in self._options)]
        for module in self._game.modules:
            yield from map(plain, deck_changes(self._game, module, decks))

    def health(self) -> Iterator[str]:
        hidden = "hidden-health" in self._options
        id = "setup-health-hidden" if hidden else "setup-health"
        if self._setup.table.shares_health:
            yield from (self._say(f"{id}-line"), self._say("setup-line"))
        else:
            yield self.for_teams(id)
        yield self._say("setup-no-handicap" if hidden else "setup-top-handicap")

    def pile(self) -> Iterator[str]:
        say, game, options = self._say, self._game, self._options
        shared = [it.name for it in game.deck("vehicle") if it.origin.shared and options.allow(it)]
        more = [say("setup-pile-shared", names=say.listed(shared))] if shared else []
        more += [say("setup-pile-actions")] * ("actions-mixed" in options)
        lying = "up" if self._opening.pile_face_up else "down"
        id = "setup-pile-with" if more else "setup-pile"
        yield say(id, game=game.name, more=say.listed(more), lying=lying)
        if not options.first_game:  # The kit has none to leave out.
            yield from self.left_out("vehicle")
        # A hand limit only governs refills, which a host would not guess from the card.
        id = "setup-draw-limited" if self._opening.hand_limited else "setup-draw"
        yield say(id, hand=game.rules.hand)

    def row(self) -> Iterator[str]:
        say, usual = self._say, self._game.rules.slots
        rows = [
            say(
                "setup-tokens" if slots == usual else "setup-tokens-changed",
                slots=slots,
                usual=usual,
                card=name_of(health[0]),
            )
            for slots, health in zip(self._opening.slots, self._setup.table.health, strict=True)
        ]
        if len(set(rows)) > 1:
            yield say("setup-row-by-team", first=rows[0], second=rows[1])
        else:
            yield say("setup-row-each" if len(rows) > 1 else "setup-row", row=rows[0])

    def left_out(self, deck: DeckName) -> Iterator[str]:
        if names := [card.name for card in self._game.deck(deck) if not self._options.allow(card)]:
            yield self._say("setup-leave-out", names=self._say.listed(names))
