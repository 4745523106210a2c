"""The round in brief."""

from generator.model.rules import Rules


def round_steps(rules: Rules) -> list[str]:
    return [
        "**Fill the row** in silence. In turn, play a card face down into any empty slot, "
        f"then draw up to {rules.hand}.",
        "**Carry it out**, one card at a time from the left. The start player makes the choices.",
        "**Discard the row.** Whoever filled slot 1 starts the next round.",
    ]
