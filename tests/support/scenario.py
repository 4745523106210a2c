"""A table set up by hand, so that a test of a rule can read like the rule.

A map is drawn in characters and padded with open ground: `^ > v <` is the vehicle, `.` open
ground, `*` a collectible, `#` a blocked tile. `legend` adds others, as YAML, as the id of one
of the game's tiles, or as (either, rotation). A card is a built-in id, or YAML for its behaviour.

On a map that grows, `?` is an empty place and pads the drawing, and `chart` stacks the pile.

`modules` are ids or folders. `figures` puts them on the map, as `{"shark": [(row, column)]}`,
with a heading after the column if need be. `decks` stacks a module's decks, as
`{"cargo": [top id, ...]}`. Health, time and action cards are YAML, or the ids of the game's.
"""

from dataclasses import replace
from functools import cache

import yaml

from generator.engine import play
from generator.engine.choices import Play
from generator.engine.figures import figures_called
from generator.engine.filling import TAKE_TURN
from generator.engine.health import handicaps
from generator.engine.reading import squares
from generator.engine.registers import OFF_THE_MAP
from generator.engine.view import View
from generator.model.driving import Driving, Gauge
from generator.model.game import DECKS
from generator.model.options import choose_options
from generator.model.table import UNCHARTED, Placed, Stand, Table
from tests.support import content

HEADINGS = {"^": 0, ">": 90, "v": 180, "<": 270}
CROSSING = "exits: [north, east, south, west], signs: {north: 0, south: 0, east: 1, west: 1}"


def card(text, deck="vehicle"):
    fields = yaml.load("{" + text + "}", yaml.BaseLoader)
    return DECKS[deck].model_validate({"name": text or deck, **fields})


@cache
def built_in(game_id, *modules):
    if modules:
        loaded = content.with_modules(game_id, *modules)
        assert loaded.problems == []
        return loaded.game
    if game_id != "plain":
        return content.built_in(game_id)
    game = built_in("spaceships")
    own = ["forward, do: {move: 1}", "left, do: {turn: left}", "right, do: {turn: right}"]
    cards = [card(f"count: 14, name: {text}") for text in own]
    shared = [design for design in game.decks["vehicle"] if design.origin.shared]
    gauges = (Gauge(id="fuel", name="Fuel", max=3, start=1),)
    outline = game.outline.model_copy(update={"driving": Driving(), "gauges": gauges})
    return replace(game, outline=outline, decks={**game.decks, "vehicle": (*cards, *shared)})


TAKE = BEFORE = 0
LEAVE = AFTER = 1
"""The answers to an offer or a reward, and to an event."""
WAIT = card("name: wait, text: Nothing happens.")


def scenario(
    game="plain", map=". . .\n. . .\n. . ^", *, legend=None, heading=None, gauges=None, players=3,
    with_=(), without=(), health=(), time=(), gps=(), actions=(), seed="1", modules=(),
    figures=None, decks=None, chart=(),
):  # fmt: skip
    game = built_in(game, *modules)
    if gps:
        game = replace(game, decks={**game.decks, "gps": tuple(card(c, "gps") for c in gps)})
    with_ = [*with_, *["time"] * bool(time), *["gps"] * bool(gps)]
    options = choose_options(game, players, with_, without)
    cells, facing = _read_map(game, map, legend or {})
    start = {gauge.id: 0 if gauge.start == "random" else gauge.start for gauge in game.gauges}
    table = Table(
        options,
        cells,
        (Placed(card(f"name: spare, {CROSSING}", "tiles")),) * 5,
        (facing if heading is None else heading,) * options.crews,
        tuple((start | (gauges or {})).values()),
        tuple(range(options.crews)),
        (_deck(game, health, "health", 5),) * options.crews,
        (_deck(game, time, "time", 20 if "time" in options else 0),) * options.crews,
        _deck(game, actions, "action", 0),
        tuple(
            Stand(id, row * game.rules.columns + column, *facing)
            for id, stands in (figures or {}).items()
            for row, column, *facing in stands
        ),
    )
    state = play.lay_out(game, table, seed)
    for deck, ids in (decks or {}).items():
        state.piles[deck].cards = list(_deck(game, ids, deck, 0)[::-1])
    state.unlaid = tuple(Placed(_known(game, text, "tiles")) for text in chart)
    play.begin(state)
    return Scenario(state)


def _deck(game, cards, deck, size):
    blanks = [f"name: blank {number}" for number in range(len(cards), size)]
    return tuple(_known(game, text, deck) for text in [*cards, *blanks])


def _known(game, text, deck):
    if text and ":" not in text:
        return {design.id: design for design in game.deck(deck)}[text]
    return card(text, deck)


def _read_map(game, drawing, legend):
    legend = {
        ".": CROSSING,
        "*": f"role: collectible, {CROSSING}",
        "#": "blocked: true",
        **dict.fromkeys(HEADINGS, f"role: start, {CROSSING}"),
        **legend,
    }
    rows = [line.split() for line in drawing.strip().splitlines()]
    rows += [[]] * (game.rules.rows - len(rows))
    padding = "?" if game.rules.uncharted else "."
    signs = [sign for row in rows for sign in row + [padding] * (game.rules.columns - len(row))]

    def placed(sign):
        if sign == "?" and sign not in legend:
            return UNCHARTED
        text, rotation = legend[sign] if isinstance(legend[sign], tuple) else (legend[sign], 0)
        return Placed(_known(game, text, "tiles"), rotation)

    facing = next(HEADINGS[sign] for sign in signs if sign in HEADINGS)
    return tuple(map(placed, signs)), facing


class Scenario:
    def __init__(self, state):
        self.state = state
        self.crew = state.crews[0]

    decision = property(lambda self: play.decision(self.state))
    outcome = property(lambda self: play.outcome(self.state))
    options = property(lambda self: self.decision.options)
    asked = property(lambda self: (self.decision.question, self.decision.seat))
    position = property(lambda self: self.state.board.position(self.crew.pose.cell))
    heading = property(lambda self: self.crew.pose.heading)
    damage = property(lambda self: self.crew.damage)
    collected = property(lambda self: self.crew.collected)
    round = property(lambda self: self.state.round)
    hands = property(lambda self: self.state.hands)
    hand_sizes = property(lambda self: [len(hand) for hand in self.hands])

    def gauge(self, name, crew=0):
        return self.state.crews[crew].pose.gauges[self.state.board.gauge_at[name]]

    def ground(self, row, column):
        return self.state.board.grounds[self.state.board.cell_at(row, column)]

    def figures(self, id):
        """Where those on the map stand."""
        registers = self.state.registers
        cells = [
            registers.figures[n].cell.of(self.crew.world) for n in figures_called(registers, id)
        ]
        return [self.state.board.position(cell) for cell in cells if cell != OFF_THE_MAP]

    def held(self, deck):
        """The ids of a deck's cards in force, oldest first."""
        return [held.card.id for held in self.crew.held if held.deck == deck]

    def delivered(self, deck):
        return [held.card.id for held in self.crew.delivered if held.deck == deck]

    def view(self, seat):
        return View(self.state, seat)

    def events(self, kind):
        return [event for event in self.state.log if event.kind == kind]

    def card(self, text):
        if not isinstance(text, str):
            return text
        if ":" in text:
            return card(text)
        return next(c for c in (WAIT, *self.state.game.deck("vehicle")) if c.id == text)

    def hold(self, *cards):
        """Change the first cards of the hand whose turn it is."""
        cause, decision = self.state.asked
        assert decision.question == "play"
        self.hands[decision.seat][: len(cards)] = map(self.card, cards)
        self.state.asked = None
        self.state.then(cause, TAKE_TURN)
        play.run(self.state)

    def open_slots(self, held="wait"):
        """The printed numbers of the slots that this card may go into."""
        self.hold(held, "wait")
        return [option.slot + 1 for option in self.options if option.card == self.card(held)]

    def put(self, held, slot=None):
        """Play a card into a slot, by its printed number, or else the leftmost that is allowed."""
        self.hold(held, card("name: another wait"))
        plays = [option for option in self.options if option.card == self.card(held)]
        self.choose(plays[0] if slot is None else Play(self.card(held), slot - 1))

    def execute(self, *cards):
        """Fill the row with these, and waits after them. Stop at the first other decision."""
        for held in cards:
            self.put(held)
        began = self.round
        while self.decision and self.state.phase == "filling" and self.round == began:
            if self.decision.question != "play" or not self.crew.turns_taken + (not cards):
                break
            self.put("wait")

    def choose(self, choice):
        play.apply(self.state, self.options[choice] if isinstance(choice, int) else choice)

    def after(self, step):
        """The pose that an answer to a step leaves."""
        now = self.state.crews[self.state.asked[0].crew].pose
        changes = {"cell": step.cell, "heading": step.heading}
        return now._replace(**{key: value for key, value in changes.items() if value is not None})

    def seen(self):
        return tuple(tuple(self.view(0).seen(seat)) for seat in range(len(self.hands)))

    def handicaps(self):
        return handicaps(self.state, self.crew)

    def flipped(self, deck, crew=0):
        return next((held.card for held in self.state.crews[crew].held if held.deck == deck), None)

    def squares(self, which):
        """The cells of the GPS card's `good` or `bad` squares."""
        began = (field.of(self.crew.world) for field in self.state.registers.began)
        return squares(self.state.board, *began, getattr(self.flipped("gps"), f"{which}_squares"))

    def steer(self, position=None, heading=None):
        """Pick the step that ends like this."""
        (step,) = [
            step
            for step in self.options
            if position in (None, self.state.board.position(self.after(step).cell))
            and heading in (None, self.after(step).heading)
        ]
        self.choose(step)


def all_that_it_sees(state, seat):
    view, seats = View(state, seat), range(len(state.hands))
    hands = [(view.hand_size(other), list(view.seen(other))) for other in seats]
    return view.crew, view.rival, view.row, list(view.hand), hands, view.pile_top, view.actions
