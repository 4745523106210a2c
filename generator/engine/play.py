"""The protocol of a game: start it, ask what is to be decided, apply the answer."""

from collections import Counter

from generator.chance import Chance
from generator.engine import row, stranding  # noqa: F401  They register their handlers.
from generator.engine.board import Board, Pose
from generator.engine.charting import chart_pile
from generator.engine.choices import Choice, Decision
from generator.engine.figures import figures_called
from generator.engine.hands import draw
from generator.engine.health import begin_newest_handicap
from generator.engine.machine import AT_TABLE, IN_WORLD, Cause
from generator.engine.registers import OFF_THE_MAP, Registers, registers_of
from generator.engine.rounds import BeginRound, for_each_crew
from generator.engine.standing import laws_of
from generator.engine.state import Crew, Outcome, Pile, State
from generator.engine.triggers import Fire
from generator.model.cards import Card
from generator.model.game import Game
from generator.model.options import copies
from generator.model.table import Table
from generator.problems import ContentError, Problem

MOST_STEPS = 10_000
"""Operations in one round. An ordinary round takes about a hundred."""
_LAST_ROUND = 200
_WATCHED_STEPS = 500
_HANDLERS = IN_WORLD | AT_TABLE


def start(
    game: Game, table: Table, seed: str, on_top: Card | None = None, last_round: int = _LAST_ROUND
) -> State:
    """Shuffle, deal, and play up to the first decision.

    `on_top` is put on top of its pile after the shuffle, so that it is sure to be dealt.
    """
    state = lay_out(game, table, seed, on_top)
    state.last_round = last_round
    begin(state)
    return state


def lay_out(game: Game, table: Table, seed: str, on_top: Card | None = None) -> State:
    """The table with hands dealt, before anything has happened."""
    options, chance, registers = table.options, Chance(seed).stream("play"), registers_of(game)
    vehicle = copies(game, "vehicle", options)
    designs = tuple(dict.fromkeys(vehicle))
    deck = vehicle + list(table.actions if "actions-mixed" in options else ())
    crews = [_crew(game, table, registers, number) for number in range(options.crews)]
    state = State(
        game,
        options,
        registers,
        chance,
        tuple(deck),
        designs,
        Board.of(game, table.map),
        table.spares,
        crews,
        crews[0],
        _pile(chance.stream("vehicle"), deck, on_top),
        _other_piles(game, table, chance, on_top),
        table.actions if "actions-public" in options else (),
        hands=[[] for _ in range(options.players)],
        seen=[[] for _ in range(options.players)],
        last_round=_LAST_ROUND,
        unlaid=chart_pile(game, table.unlaid, chance.stream("chart")) if table.unlaid else (),
    )
    for crew in crews:
        crew.enact(laws_of(game, options, any("talking" in card.kinds for card in designs)))
        begin_newest_handicap(state, crew)
    for turn in range(options.players):
        draw(state, (table.start_players[0] + turn) % options.players, game.rules.hand)
    return state


def begin(state: State) -> None:
    state.then(Cause(0), BeginRound())
    for_each_crew(state, Fire("setup"))
    run(state)


def decision(state: State) -> Decision | None:
    """None once the game is over."""
    return state.asked[1] if state.asked else None


def apply(state: State, choice: Choice) -> None:
    """Answer the decision, and play on to the next. The state changes: `copy` it to keep it."""
    options = state.asked[1].options if state.asked else ()
    if not state.asked or not (id(choice) in map(id, options) or choice in options):
        raise ValueError(f"{choice} is not one of the options")
    state.agenda.append((state.asked[0], choice))
    state.asked = None
    run(state)


def outcome(state: State) -> Outcome | None:
    return state.outcome


def run(state: State) -> None:
    """Go on until someone must decide, or the game is over."""
    agenda, crews = state.agenda, state.crews
    while agenda and not state.asked and not state.outcome:
        state.steps += 1
        if state.steps > MOST_STEPS:
            raise _endless(state)
        cause, task = agenda.pop()
        state.crew = crews[cause.crew]
        _HANDLERS[type(task)](task, state, cause)


def _endless(state: State) -> ContentError:
    """Watch it a little longer, to see which cards keep it going."""
    busy = Counter[Card]()
    for _ in range(_WATCHED_STEPS):
        if state.asked:
            state.agenda.append((state.asked[0], state.asked[1].options[0]))
            state.asked = None
        if not state.agenda or type(state.agenda[-1][1]) is BeginRound:
            break
        cause, task = state.agenda.pop()
        state.crew = state.crews[cause.crew]
        _HANDLERS[type(task)](task, state, cause)
        busy.update([cause.card] if cause.card else [])
    cards = [card for card, _ in busy.most_common(3)]
    message = f"a round runs past {MOST_STEPS:,} steps, and " + (
        " and ".join(map(_called, cards)) or "its cards"
    )
    message += " keeps it going" if len(cards) == 1 else " keep it going"
    hint = "give a rule that sets itself or another off an 'if' that ends it, or repeat less"
    where = cards[0].origin.at() if cards else None
    return ContentError([Problem("endless", message, where, hint)])


def _called(card: Card) -> str:
    place = card.origin.at()
    if card.deck == "rules" and place:
        return f"the rule at {place.file}:{place.line}"
    return f"'{card.name}'"


def _crew(game: Game, table: Table, registers: Registers, number: int) -> Crew:
    rules = game.rules
    needed = rules.collectibles if table.options.crews == 1 else rules.team_collectibles
    pose = Pose(table.start_cell, table.headings[number], table.gauges)
    world = registers.posed(registers.needed.bits(needed), pose)
    for stand in table.figures:
        stances = (registers.figures[n] for n in figures_called(registers, stand.figure))
        stance = next(each for each in stances if each.cell.of(world) == OFF_THE_MAP)
        world |= stance.cell.bits(stand.cell) | stance.heading.bits(stand.heading)
    return Crew(
        number,
        table.options.seats(number),
        registers,
        world,
        table.start_players[number],
        rules.slots,
        table.health[number],
        Pile(None, list(table.time[number][::-1])),
    )


def _other_piles(game: Game, table: Table, chance: Chance, on_top: Card | None) -> dict[str, Pile]:
    decks = {own.id: own.reshuffle for own in game.outline.decks}
    piles = {}
    for deck, reshuffle in (decks | ({"gps": True} if "gps" in table.options else {})).items():
        piles[deck] = _pile(chance.stream(deck), copies(game, deck, table.options), on_top)
        piles[deck].chance = piles[deck].chance if reshuffle else None
    return piles


def _pile(chance: Chance, cards: list[Card], on_top: Card | None) -> Pile:
    cards = chance.shuffled(cards, lambda card: card.id)
    if on_top in cards:
        cards.append(cards.pop(cards.index(on_top)))
    return Pile(chance, cards)
