"""The deck that `sheets` is timed on: distinct cards with an icon and 25 to 40 words each."""

import csv
import random

ICONS = ["anchor", "bell", "compass", "flag", "flash", "heart", "star", "wrench"]
COLORS = ["#1d5fa8", "#2f6f3e", "#b3223a", "#5b2a86", "#b85000", "#0c6d75"]
WORDS = [
    "after", "before", "card", "choose", "damage", "deck", "discard", "draw", "each", "forward",
    "hand", "if", "left", "map", "may", "move", "next", "of", "one", "or", "player", "repair",
    "right", "round", "row", "slot", "start", "the", "then", "tile", "token", "turn", "vehicle",
]  # fmt: skip


def write_deck(path, cards):
    chance = random.Random(cards)
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["id", "name", "icon", "color", "text"])
        for number in range(cards):
            words = chance.choices(WORDS, k=chance.randint(25, 40))
            stressed = chance.randrange(1, len(words))
            words[stressed] = f"**{words[stressed]}**"
            text = " ".join(words).capitalize() + "."
            look = chance.choice(ICONS), chance.choice(COLORS)
            table.writerow([f"card-{number}", f"Card {number}", *look, text])
