"""Games written down line by line, to hold the engine to what a release did.

`python -m tests.support.recording FILE` records more, for the next release.
"""

import json
import lzma
import sys
from pathlib import Path
from random import Random

from generator.dealing import good_attempts, lay
from generator.engine.play import apply, decision, start
from generator.model.options import OPTIONS, choose_options
from generator.problems import OptionError
from tests.support.content import built_in

GAMES = ["spaceships", "cars", "sails", "flights", "trains"]
ROUNDS = 14


def transcript(entry, choose):
    """Every event and every question of a game, as text."""
    game = built_in(entry["game"])
    options = _options(game, entry)
    state = start(game, lay(game, options, entry["seed"], entry["attempt"]), entry["seed"])
    lines, told = [], 0
    while True:
        lines += map(_line, state.log[told:])
        told = len(state.log)
        if not (asked := decision(state)) or state.round > ROUNDS:
            return [*lines, f"outcome {state.outcome and tuple(state.outcome)}"]
        lines.append(f"? {asked.question} {asked.seat} {len(asked.options)} {_id(asked.card)}")
        apply(state, asked.options[choose(state, asked)])


def _options(game, entry):
    left_out = OPTIONS.keys() - set(entry["with"])
    return choose_options(game, entry["players"], entry["with"], left_out, entry["health"])


def _id(card):
    return card.id if card else "-"


def _line(e):
    parts = e.kind, e.crew, _id(e.card), *e.pose, e.seat, e.slot, e.amount, e.detail, _id(e.other)
    return " ".join(map(str, parts))


def _entries(game_id):
    """Each option alone, then mixes of them."""
    game, random = built_in(game_id), Random(game_id)
    mixes = [random.sample(list(OPTIONS), random.randint(3, 9)) for _ in range(50)]
    for number, names in enumerate([[], *([name] for name in OPTIONS), *mixes]):
        players = random.randint(4 if "teams" in names else 2, 7)
        entry = {"game": game_id, "with": names, "players": players, "seed": str(number)}
        entry["health"] = random.choice([3, 5, 12])
        try:
            options = _options(game, entry)
        except OptionError:
            continue
        yield entry | {"attempt": next(good_attempts(game, options, entry["seed"]))[0]}


def _record(entry):
    """Mostly a careful bot's choices, so that games get far, and some at random."""
    from generator.bots import Memory, make_bot
    from generator.chance import Chance
    from generator.engine.view import View

    random, choices = Random(str(entry)), []
    bot, slips = make_bot("careful", Chance("record"), Memory()), random.choice([0.03, 0.3])

    def choose(state, asked):
        if random.random() < (0.04 if asked.question == "action" else slips):
            choices.append(random.randrange(len(asked.options)))
        else:
            choices.append(asked.options.index(bot.choose(View(state, asked.seat), asked)))
        return choices[-1]

    return entry | {"lines": transcript(entry, choose), "choices": choices}


if __name__ == "__main__":
    games = [_record(entry) for game_id in GAMES for entry in _entries(game_id)]
    Path(sys.argv[1]).write_bytes(lzma.compress(json.dumps(games).encode()))
