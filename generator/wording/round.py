"""The rules that all games share, in brief."""

from generator.model.driving import Driving
from generator.model.rules import Rules
from generator.wording.grammar import counted


def round_steps(rules: Rules, driving: Driving | None = None) -> list[str]:
    """Without a way of driving, they hold for every game."""
    chooser = "The start player chooses, unless your game says otherwise."
    if driving:
        who = "A card's player" if driving.chooser == "player" else "The start player"
        chooser = f"{who} makes any choices."
    return [
        "**Fill the row** in silence. In turn, play a card face down into any empty slot, "
        f"then draw up to {rules.hand}.",
        f"**Carry it out** card by card, from the left. {chooser}",
        "**Discard the row.** Whoever filled slot 1 starts the next round.",
    ]


def reminders(rules: Rules) -> dict[str, dict[str, str]]:
    """What players forget, by the part of the game and then by topic."""
    return {
        "health": {
            "damage": "Each **damage** removes the top health card. With none left, you lose.",
            "handicap": "Every **handicap** seen so far stays in force.",
            "repair": "A **repair** puts back the last card lost, and lifts the newest handicap.",
            "stuck": "With **no legal play**, ignore the newest restrictions for that turn.",
        },
        "teams": {
            "rows": "Each team fills its own row. Carry them out **by turns**: A1, B1, A2, B2.",
            "collision": "**Entering the other team's tile** costs each team "
            f"{rules.collision_damage} damage.",
            "win": f"**Win** by taking {counted(rules.team_collectibles, 'collectible')}, "
            "or when the other team is wrecked.",
        },
        "action": {
            "public": "**Public:** anyone may use one at any time, and makes its choices. "
            "It is then gone for good.",
            "mixed": "**Mixed in:** it acts when revealed, or at once if played face up. "
            "The start player chooses.",
            "waiting": "A card in the row is **waiting** until its turn comes.",
        },
        "gps": {
            "draw": "Draw one **as each round begins**. Turn it to match the vehicle, "
            "taking a diagonal as the heading to its left.",
            "good": "Enter a **good square**: the bonus, once, at the round's end.",
            "bad": "Enter a **bad square**: the penalty, in the same way.",
        },
        "time": {
            "reveal": "Reveal one **as each round begins**. If you can't, you lose.",
            "pay": f"Damage that you didn't choose may be **paid with {rules.time_per_damage}** "
            "time cards each.",
            "regain": "To **regain** one, put the oldest discard under the deck.",
        },
    }
