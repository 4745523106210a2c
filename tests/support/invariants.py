"""What holds at every decision of any game."""

from collections import Counter

from generator.engine import play
from generator.engine.filling import NOTHING
from generator.model.options import copies


def playing(state, chance, rounds=12):
    """Each decision of a random game, just before it is answered."""
    while (decision := play.decision(state)) and state.round <= rounds:
        yield decision
        play.apply(state, chance.choice(decision.options))


def ids(*piles):
    return Counter(card.id for pile in piles for card in pile if card and card is not NOTHING)


def check_cards(state, table):
    rows = [slot.card for crew in state.crews for slot in crew.row if slot]
    pile = state.pile
    assert ids(pile.cards, pile.discards, state.aside, rows, *state.hands) == ids(state.deck)

    def out(deck, crews):
        held = (it for crew in crews for it in (*crew.held, *crew.reminders, *crew.delivered))
        return [it.card for it in held if it.deck == deck]

    assert ("gps" in state.piles) == ("gps" in state.options)
    for deck, pile in state.piles.items():
        dealt = copies(state.game, deck, state.options)
        assert ids(pile.cards, pile.discards, out(deck, state.crews)) == ids(dealt)
    for crew, time in zip(state.crews, table.time, strict=True):
        assert ids(crew.time.cards, crew.time.discards, out("time", [crew])) == ids(time)
    taken = sum(crew.collected for crew in state.crews)
    unlaid = sum(placed.tile.role == "collectible" for placed in state.unlaid)
    assert taken + unlaid + len(state.board.collectibles) == state.game.rules.collectibles


def check_bounds(state):
    for crew in state.crews:
        assert 3 <= crew.tokens <= 8
        assert 3 <= len(crew.row) <= 8 or state.phase == "opening"
        assert 0 <= crew.damage <= len(crew.health)
        assert crew.pose.heading in range(0, 360, 360 // state.game.driving.headings)
        assert not state.board.grounds[crew.pose.cell].tile.blocked
        for gauge, value in zip(state.game.gauges, crew.pose.gauges, strict=True):
            assert value in gauge.values


def check_knowledge(state):
    """What the table thinks it knows of a hand is true."""
    slots = [slot for crew in state.crews for slot in crew.row if slot and slot.counted]
    for seat, seen in enumerate(state.seen):
        assert ids(seen) <= ids(state.hands[seat], [s.card for s in slots if s.player == seat])
    for slot in slots:
        assert slot.card in slot.suspects or slot.unseen > 0


def play_and_check(state, table, chance, rounds=12):
    for number, decision in enumerate(playing(state, chance, rounds)):
        assert len(decision.options) > 1
        assert number < 400 * state.round, "the round goes on and on"
        check_cards(state, table)
        check_bounds(state)
        check_knowledge(state)
    assert state.outcome or state.round > rounds
