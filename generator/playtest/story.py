"""One game, told move by move, with all that a referee needs to follow it on paper."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Literal, NamedTuple

from generator.engine.board import Ground, Pose
from generator.engine.choices import Decline
from generator.engine.events import Event
from generator.engine.registers import OFF_THE_MAP
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import TEAM_LETTERS
from generator.model.table import Stand, Table
from generator.model.tiles import HEADING_NAMES
from generator.playtest.games import Record
from generator.playtest.watching import Scene
from generator.playtest.words import HARMS, ending
from generator.text.markup import plain
from generator.wording import card_text
from generator.wording.gauges import gauge_name, plain_reading
from generator.wording.grammar import counted, listed
from generator.wording.table import cell_name, team_name

_DRAWN = {"time-card": "Time card", "gps-card": "GPS card", "handicap": "New handicap"}
_SET_APART = frozenset({"round", "play", "talk", "binds", "flip", *_DRAWN})
_PLAINLY = {
    "skip": "it is not carried out",
    "reorder": "the waiting cards are rearranged",
    "bonus": "a good square was visited",
    "penalty": "a bad square was visited",
    "offer": "the offer is taken",
    "blank": "nothing happens",
    "next-round": "its rule will hold next round",
}
_MARKS = {"cancel": "cancelled", "double": "doubled", "invert": "inverted", "reveal": "turned up"}
_TRICKS = {
    "redraw": "the GPS card is replaced",
    "no-penalty": "bad squares won't count",
    "bonus": "a good square counts as visited",
}
_ENDS = {"won": "the game is won", "round": "the round ends at once"}
_DONE_TO = {
    "stand-for": "it stands for {}", "repeat": "it repeats {}", "extra": "it adds {}",
    "discard": "{} is discarded", "deliver": "{} is delivered",
}  # fmt: skip


class Line(NamedTuple):
    kind: Literal["heading", "play", "deed", "harm", "gain", "aside"]
    text: str


def lie_of(game: Game, ground: Ground) -> str:
    """What a tile's name doesn't tell: its arrow, its height, and its exits with their signs."""
    facts = [] if ground.arrow is None else [f"arrow {HEADING_NAMES[ground.arrow]}"]
    facts += [f"height {ground.tile.height}"] * bool(ground.tile.height)
    switch = game.gauge(game.driving.switch)
    for side in sorted(ground.exits):
        sign = switch and side in ground.signs and plain_reading(switch, ground.signs[side])
        facts.append(HEADING_NAMES[side][0].upper() + (f":{sign}" if sign else ""))
    return " ".join(facts)


def tell_story(game: Game, table: Table, scenes: Sequence[Scene], record: Record) -> list[Line]:
    return list(_Teller(game, table, scenes).lines(record))


class _Teller:
    def __init__(self, game: Game, table: Table, scenes: Sequence[Scene]) -> None:
        self._game, self._table, self._scenes = game, table, scenes
        self._teams = table.options.crews > 1
        self._drawn: dict[int, list[str]] = {}
        """By the id of the scene that they are told after."""
        for old, new in pairwise(scene for scene in scenes if scene.event.kind != "binds"):
            after = new if new.event.kind in ("draw", "redraw", "show") else old
            self._drawn.setdefault(id(after), []).extend(_draws(old, new))

    def lines(self, record: Record) -> Iterator[Line]:
        yield from self._decks()
        for (_, apart, _, _), group in groupby(self._numbered(), key=lambda pair: pair[0]):
            scenes = [scene for _, scene in group]
            for run in [[scene] for scene in scenes] if apart else [scenes]:
                yield from self._declined(run)
                yield from self._apart(run[0]) if apart else [self._deeds(run)]
                drawn = (text for scene in run for text in self._drawn.get(id(scene), ()))
                yield from (Line("aside", text) for text in drawn)
        result = "Not won" if record.ending == "unfinished" else "Won" if record.won else "Lost"
        if self._teams and record.ending != "unfinished":
            result = "A draw" if record.winner is None else f"{team_name(record.winner)} won"
        how = ending(self._game, record.ending, self._teams)
        yield Line("heading", f"{result} after {counted(record.rounds, 'round')}: {how}.")

    def _decks(self) -> Iterator[Line]:
        table = self._table
        decks = [("Tile deck, top first", list[Card](placed.tile for placed in table.spares))]
        for crew in range(table.options.crews):
            decks.append((f"{self._team(crew)}Health deck, top first", list(table.health[crew])))
        decks.append(("Action cards", list(table.actions)))
        yield from (Line("aside", f"{title}: {_names(cards)}.") for title, cards in decks if cards)

    def _numbered(self) -> Iterator[tuple[tuple[object, bool, int, Card | None], Scene]]:
        """Scenes with the same key make one sentence."""
        instruction = 0
        for at, scene in enumerate(_rules_first(self._scenes)):
            event = scene.event
            instruction = at if event.kind == "turn-up" else instruction
            apart = event.kind in _SET_APART
            yield ((instruction, scene.phase), apart, event.crew, event.card), scene

    def _declined(self, scenes: Sequence[Scene]) -> Iterator[Line]:
        for asked, choice in (pair for scene in scenes for pair in scene.choices):
            if choice == Decline() and asked.card and asked.question != "action":
                yield Line("aside", f"{asked.card.name}: player {asked.seat + 1} declines.")

    def _apart(self, scene: Scene) -> Iterator[Line]:
        event, card, team = scene.event, scene.event.card, self._team(scene.event.crew)
        if event.kind == "round":
            yield from self._round(scene)
        elif card is None:
            yield Line("aside", f"{team}The players talk.")
        elif event.kind == "play":
            who = "The draw pile" if event.seat is None else f"Player {event.seat + 1}"
            yield Line("play", f"{team}{who} puts {card.name} into slot {_slot(event)}.")
        elif event.kind == "binds":
            yield Line("aside", f"{team}{card.name} applies.")
        else:
            text = " ".join(plain(card_text(self._game, card)).split())
            what = _DRAWN.get(event.kind, "Turned up")
            yield Line("deed", f"{team}{what}: {card.name}. {text}".strip())

    def _round(self, scene: Scene) -> Iterator[Line]:
        event, options = scene.event, self._table.options
        facts = [self._pose(event.pose), f"{scene.health} health", f"{scene.collected} collected"]
        facts += [counted(scene.time, "time card")] * ("time" in options)
        starts = f"Player {(event.seat or 0) + 1} starts."
        title = f"{self._team(event.crew)}Round {event.amount}."
        yield Line("heading", f"{title} {', '.join(facts)}. {starts}")
        if scene.figures and not event.crew:
            yield Line("aside", f"Figures: {'; '.join(map(self._stand, scene.figures))}.")
        if scene.in_force:
            yield Line("aside", f"In force: {_names(scene.in_force)}.")
        for seat in options.seats(event.crew):
            yield Line(
                "aside", f"Player {seat + 1} holds {_names(scene.hands[seat]) or 'nothing'}."
            )

    def _deeds(self, scenes: Sequence[Scene]) -> Line:
        first, kinds = scenes[0].event, {scene.event.kind for scene in scenes}
        title = first.card.name if first.card else ""
        if first.kind == "turn-up":
            title, scenes = f"Slot {_slot(first)}, {title}", scenes[1:]
        clauses = [self._clause(scene) for scene in scenes]
        for at, (earlier, scene) in enumerate(pairwise(scenes), 1):
            if earlier.event.kind == scene.event.kind == "move":
                clauses[at] = "then" + clauses[at].partition(" moves")[2]
        text = "; ".join(clauses) or _quietly(first.card)
        seats = (
            f"player {asked.seat + 1}"
            for scene in scenes
            for asked, choice in scene.choices
            if asked.question not in ("play", "action") and choice != Decline()
        )
        if choosers := listed(list(dict.fromkeys(seats))):
            text += f" (chosen by {choosers})"
        text = f"{title}: {text}" if title else text[0].upper() + text[1:]
        kind: Literal["harm", "gain", "deed"] = "deed"
        if kinds & {"damage", "paid", "collect", "repair"}:
            kind = "harm" if kinds & {"damage", "paid"} else "gain"
        return Line(kind, f"{self._team(first.crew)}{text}.")

    def _clause(self, scene: Scene) -> str:
        game, event = self._game, scene.event
        vehicle, other = f"the {game.outline.terms.vehicle}", event.other and event.other.name
        match event.kind:
            case "move":
                how = " off the road" if event.detail else ""
                on_rails = game.driving.network == "rails"
                facing = f", facing {_facing(event.pose.heading)}" * on_rails
                return f"{vehicle} moves{how} to {cell_name(game, event.pose.cell)}{facing}"
            case "turn":
                return f"{vehicle} turns to face {_facing(event.pose.heading)}"
            case "gauge":
                gauge = game.gauge(event.detail)
                assert gauge
                return f"the {gauge_name(gauge)} goes to {plain_reading(gauge, event.amount)}"
            case "collect" | "rotate" | "lay":
                return self._tile_clause(scene)
            case "damage" | "shielded" | "paid" | "repair":
                return _health_clause(scene)
            case "figure" if event.amount == OFF_THE_MAP:
                return f"the {other} leaves the map"
            case "figure":
                left, to = int(event.detail), cell_name(game, event.amount)
                how = (
                    "is put on" if left == OFF_THE_MAP else f"goes from {cell_name(game, left)} to"
                )
                return f"the {other} {how} {to}"
            case "figure-turn":
                return f"the {other} turns to face {_facing(event.amount)}"
            case "meet":
                return f"it meets {vehicle} on {cell_name(game, event.pose.cell)}"
            case kind if kind in _DONE_TO:
                return _DONE_TO[kind].format(other)
        return _table_clause(event)

    def _tile_clause(self, scene: Scene) -> str:
        event = scene.event
        ground, cell = scene.board.grounds[event.amount], cell_name(self._game, event.amount)
        lie = "" if ground.hole else lie_of(self._game, ground)
        now = "a hole" if ground.hole else ground.tile.name + f" ({lie})" * bool(lie)
        other = event.other and event.other.name
        if event.kind == "collect":
            return f"{other} is collected, and {cell} is now {now}"
        if event.kind == "rotate":
            return f"{other} on {cell} is rotated by {event.detail}°" + f", to {lie}" * bool(lie)
        return f"{cell} is now {now}"

    def _stand(self, stand: Stand) -> str:
        figure = next(it for it in self._game.outline.figures if it.id == stand.figure)
        facing = f" facing {HEADING_NAMES[stand.heading]}" * bool(
            stand.heading or figure.moves == "driving"
        )
        return f"{figure.name} on {cell_name(self._game, stand.cell)}{facing}"

    def _pose(self, pose: Pose) -> str:
        gauges = zip(self._game.gauges, pose.gauges, strict=True)
        parts = [f"{gauge_name(gauge)} {plain_reading(gauge, value)}" for gauge, value in gauges]
        cell = cell_name(self._game, pose.cell)
        return ", ".join([f"On {cell} facing {_facing(pose.heading)}", *parts])

    def _team(self, crew: int) -> str:
        return f"[{TEAM_LETTERS[crew]}] " if self._teams else ""


def _draws(old: Scene, new: Scene) -> Iterator[str]:
    for seat, (before, after) in enumerate(zip(old.hands, new.hands, strict=True), 1):
        if gained := Counter(after) - Counter(before):
            is_new = new.event.kind == "redraw"
            yield f"Player {seat} draws {_names(after if is_new else gained.elements())}."


def _rules_first(log: Sequence[Scene]) -> list[Scene]:
    """A lasting rule is named once a round, and before the instruction that it bears on."""
    scenes: list[Scene] = []
    named: set[tuple[int, Card | None]] = set()
    for scene in log:
        event = scene.event
        if event.kind == "round":
            named.clear()
        if event.kind != "binds":
            scenes.append(scene)
        elif event.card and (event.crew, event.card) not in named:
            named.add((event.crew, event.card))
            scenes.insert(len(scenes) - bool(scenes and scenes[-1].event.kind == "turn-up"), scene)
    return scenes


def _health_clause(scene: Scene) -> str:
    event = scene.event
    if event.kind == "repair":
        return f"{event.amount} damage is repaired, leaving {scene.health} health"
    damage = "1 damage" if event.detail == "card" else f"1 damage for {HARMS[event.detail]}"
    if event.kind == "shielded":
        return f"{damage} is ignored"
    if event.kind == "paid":
        return f"{damage} is paid with {counted(event.amount, 'time card')}"
    return f"{damage}, leaving {scene.health} health"


def _table_clause(event: Event) -> str:
    """For what happens to the row, the hands and the decks."""
    amount = event.amount
    who = "everyone" if event.seat is None else f"player {event.seat + 1}"
    time = f"the crew {'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'time card')}"
    clauses = {
        "tokens": "the row gains a slot" if amount > 0 else "the row loses its last slot",
        "swap": f"slots {_slot(event)} and {amount + 1} are swapped",
        "mark": f"slot {_slot(event)} is {_MARKS.get(event.detail)}",
        "replace": f"the card in slot {_slot(event)} is discarded",
        "show": "the players talk" if event.detail == "discuss" else f"{who} shows their hand",
        "draw": f"everyone draws {counted(amount, 'card')}",
        "redraw": f"{who} discards their hand",
        "time": time,
        "gps": _TRICKS.get(event.detail, ""),
        "action": f"{who} uses it",
        "roll": f"a die with {event.detail} sides shows {amount}",
        "end": _ENDS.get(event.detail, "the game is lost"),
    }
    return (_PLAINLY | clauses)[event.kind]


def _quietly(card: Card | None) -> str:
    """For a card that was turned up, and left nothing in the log."""
    if card and not card.simulated:
        return "not simulated"
    return "its rule holds" if card and card.lasting else "nothing changes"


def _names(cards: Iterable[Card]) -> str:
    return ", ".join(card.name for card in cards)


def _slot(event: Event) -> int:
    return (event.slot or 0) + 1


def _facing(heading: int) -> str:
    return HEADING_NAMES.get(heading, f"{heading}°")
