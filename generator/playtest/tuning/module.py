"""The files of the module that brings a setting to the table."""

from collections import defaultdict
from itertools import count
from typing import Any

import yaml

from generator.model.base import FORMAT
from generator.model.game import Game
from generator.playtest.tuning.knobs import Panel, Setting


def module_id(game: Game) -> str:
    """A game that has been tuned can be tuned again."""
    ids = ("tuned" if number == 1 else f"tuned-{number}" for number in count(1))
    return next(id for id in ids if not game.module(id) and id not in game.on_offer)


def module_files(panel: Panel, setting: Setting) -> dict[str, str]:
    """By their names. It has no sentence of its own: the setup steps follow from its numbers."""
    game, id = panel.trial.game, module_id(panel.trial.game)
    head: dict[str, Any] = {"format": FORMAT, "id": id, "name": id.replace("-", " ").title()}
    head["icon"] = "tune"
    if game.built_in:
        head["base"] = game.id
    if game.modules:
        head["needs"] = [module.id for module in game.modules]
    decks = defaultdict(list)
    for knob, value in panel.changes(setting):
        if isinstance(knob.what, str):
            head.setdefault("rules", {})[knob.what] = value
        else:
            decks[f"{knob.what.deck}.yaml"].append({"extends": knob.id, "count": value})
    files = {"module.yaml": head, **decks}
    return {
        name: yaml.safe_dump(
            data,
            sort_keys=False,
            allow_unicode=True,
            default_flow_style=None if name in decks else False,
        )
        for name, data in files.items()
    }
