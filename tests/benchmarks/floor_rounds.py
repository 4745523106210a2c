"""The least that a round of silent play can cost: one toy game, wired in, with sampling bots.

Three players steer on a bare 5 by 5 map with four kinds of card. On a turn, each card and slot is
scored against eight guesses at the rest of the row. Prints the number of rounds played.
"""

import random
import sys
from collections import deque
from functools import cache
from itertools import product

CARDS = "F" * 16 + "L" * 6 + "R" * 6 + "B" * 4
POSES = list(product(range(5), range(5), range(4)))


def result(pose, card):
    row, column, heading = pose
    if card in "LR":
        return POSES.index((row, column, (heading + (card == "R") * 2 - 1) % 4)), 0
    way = 1 if card == "F" else -1
    there = row + way * (-1, 0, 1, 0)[heading], column + way * (0, 1, 0, -1)[heading], heading
    return (POSES.index(there), 0) if there in POSES else (POSES.index(pose), 1)


AFTER = [{card: result(pose, card) for card in "FLRB"} for pose in POSES]


@cache
def cards_to(goal):
    """Every card can be undone by another, so searching outward from the goal is enough."""
    far = dict.fromkeys(range(goal * 4, goal * 4 + 4), 0)
    queue = deque(far)
    while queue:
        pose = queue.popleft()
        for there, _ in AFTER[pose].values():
            if there not in far:
                far[there] = far[pose] + 1
                queue.append(there)
    return far


def drive(pose, goals, row):
    damage, goals = 0, set(goals)
    for card in row:
        pose, bump = AFTER[pose][card]
        damage += bump
        goals.discard(pose // 4)
    return pose, goals, damage


def best_play(chance, worth, hand, guesses, empty):
    plays = dict.fromkeys(product(sorted(set(hand)), empty), 0)
    for _ in range(8):
        row = "".join([chance.choice(cards) for cards in guesses])
        for card, slot in plays:
            plays[card, slot] += worth(row[:slot] + card + row[slot + 1 :])
    return max(plays, key=plays.get)


def play(chance):
    start, *goals = chance.sample(range(25), 6)
    pose, health, rounds = start * 4, 5, 0
    hands = [chance.choices(CARDS, k=3) for _ in range(3)]
    while goals and health > 0 and rounds < 60:
        rounds += 1

        @cache
        def worth(row, pose=pose, goals=goals):
            end, left, damage = drive(pose, goals, row)
            return -10 * len(left) - 8 * damage - min((cards_to(g)[end] for g in left), default=0)

        played = {}
        for turn in range(rounds, rounds + 5):
            hand = hands[turn % 3]
            others = hands[(turn + 1) % 3] + hands[(turn + 2) % 3]
            guesses = [others] * 5
            for slot, (card, player, held) in played.items():
                guesses[slot] = card if player == turn % 3 else held
            card, slot = best_play(chance, worth, hand, guesses, set(range(5)) - played.keys())
            played[slot] = card, turn % 3, "".join(hand)
            hand[hand.index(card)] = chance.choice(CARDS)
        pose, goals, damage = drive(pose, goals, [played[slot][0] for slot in range(5)])
        health -= damage
    return rounds


if __name__ == "__main__":
    print(sum(play(random.Random(seed)) for seed in range(int(sys.argv[1]))))
