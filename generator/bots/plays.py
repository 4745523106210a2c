"""Which card to play, and where: a greedy rollout of the row, with each play tried in its place."""

from collections.abc import Sequence
from math import inf

from generator.bots.priors import CARD
from generator.bots.rollouts import Outlook
from generator.engine.choices import Play

_BAD = 6 * CARD
"""A seat leaves a slot to others only if its own best card would cost so much there."""


def best_play(outlook: Outlook, plays: Sequence[Play], slots_tried: int) -> Play:
    """It tries the earliest slots that may be filled. Further on, too little is known."""
    view, prices, mask = outlook.view, outlook.prices, outlook.prices.mask
    slots, allowed = outlook.waiting(), {play.slot for play in plays}
    places = [at for at, (slot, _) in enumerate(slots) if slot in allowed]
    settled = len(slots)
    while settled and not (view.row[slots[settled - 1][0]] or prices.judges_the_path):
        settled -= 1

    best, least = plays[0], inf
    for at in places[:slots_tried]:
        starts, moves = outlook.expected(slots[: max(at, settled)], (outlook.node, 0))
        (slot, reading), (start, so_far), rest = slots[at], starts[at], moves[at + 1 :]
        if max(at + 1, settled) == len(slots):
            rest += outlook.closing
        for play in plays:
            if play.slot == slot:
                # A card played blind may be any in the hand.
                tried, total = reading.moves((play.card,) if play.card else view.hand), 0.0
                for own in tried:
                    node, trail = start[own]
                    for move in rest:
                        node, more = node[move]
                        trail += more
                    total += (node.cost + prices[trail + so_far & mask]) / len(tried)
                if total < least:
                    best, least = play, total
        if least < start.cost + prices[so_far & mask] + _BAD:
            break
    return best
