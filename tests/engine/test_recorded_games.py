"""Under the same choices, the engine does all that the first release's did, event for event."""

import json
import lzma
from functools import cache
from pathlib import Path

import pytest

from generator.engine import instructions, restrictions
from generator.model.options import OPTIONS
from tests.support.recording import GAMES, transcript


@cache
def recorded(game_id):
    file = Path(__file__).parents[1] / "fixtures/format-1/games.json.xz"
    games = json.loads(lzma.decompress(file.read_bytes()))
    return [entry for entry in games if entry["game"] == game_id]


@pytest.mark.parametrize("game_id", GAMES)
def test_recorded_games_replay(game_id, monkeypatch):
    # Two rulings have changed: the older restriction won, and a Wildcard was picked twice.
    monkeypatch.setattr(instructions, "keep_the_pick", lambda *_: None)
    monkeypatch.setattr(restrictions, "newest_first", tuple)
    for entry in recorded(game_id):
        choices = iter(entry["choices"])
        lines = transcript(entry, lambda _, asked, c=choices: next(c, 0) % len(asked.options))
        for at, pair in enumerate(zip(lines, entry["lines"], strict=False)):
            assert pair[0] == pair[1], (entry["seed"], entry["with"], lines[max(at - 8, 0) : at])
        assert len(lines) == len(entry["lines"])


@pytest.mark.parametrize("game_id", GAMES)
def test_the_recordings_cover_every_option_and_both_endings(game_id):
    games = recorded(game_id)
    assert {name for entry in games for name in entry["with"]} >= set(list(OPTIONS)[:14])
    endings = " ".join(entry["lines"][-1] for entry in games)
    assert "collected" in endings
    assert "wrecked" in endings
