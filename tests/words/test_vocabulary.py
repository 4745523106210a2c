"""What every word gets for free: its examples are printed, checked and played."""

import random
import re

import pytest

from generator.checks import check
from generator.dealing import deal
from generator.engine import play
from generator.loading import load
from generator.loading.modules import Wanted
from generator.model.options import choose_options
from generator.model.words import Condition, Effect, Lasting, vocabulary
from generator.problems import errors
from generator.text.messages import MessageError, messages_in
from tests.support.content import save
from tests.support.invariants import playing
from tests.support.words import KINDS, PAGE, ROOT, WILDLIFE, examples, page


def test_the_manual_has_every_word_with_what_it_prints():
    assert PAGE.read_text("utf-8") == page(), "run: make words"


def game_with_every_example(folder):
    cards = [(deck, keys) for kind in (Effect, Condition) for _, deck, _, keys in examples(kind)]
    cards += [("vehicle", f"do: {{next_round: {rule}}}") for _, _, rule, _ in examples(Lasting)]
    needs = {"vehicle": "needs: [gps, time]", "tiles": "on_map: 1"}
    lines = [
        f"- {{name: Example {n}, deck: {deck}, {needs[deck]}, {keys}}}"
        for n, (deck, keys) in enumerate(cards)
    ]
    file = save(folder / "cards.yaml", "\n".join(lines))
    loaded = load("sails", add=[file], modules=Wanted((WILDLIFE,)))
    assert loaded.problems == []
    return loaded.game


def test_every_example_passes_the_checks(tmp_path):
    assert errors(check(game_with_every_example(tmp_path))) == []


def test_every_example_is_carried_out_in_random_games(tmp_path):
    game = game_with_every_example(tmp_path)
    options = choose_options(game, 4, ["gps", "time"], health=9)
    table, unplayed = deal(game, options, "1"), {it.id for it in game.deck("vehicle")}
    unplayed = {id for id in unplayed if id.startswith("example")}
    for seed in range(200):
        state = play.start(game, table, str(seed))
        list(playing(state, random.Random(seed)))
        unplayed -= {event.card.id for event in state.log if event.kind == "turn-up"}
        if not unplayed:
            break
    assert not unplayed


def test_every_word_is_in_a_scenario():
    """The examples show only that a word runs. A scenario shows that it does what it prints."""
    sources = (file.read_text("utf-8") for file in ROOT.glob("tests/**/test_*.py"))
    text = "".join(it for it in sources if re.search("^from tests.support.scenario", it, re.M))
    written = set(re.findall(r"""["{\[ ](\w+)(?=: |["\],}])""", text))
    assert [word for kind in KINDS for word in vocabulary(kind) if word not in written] == []


def test_a_word_whose_message_is_forgotten_does_not_print():
    with pytest.raises(MessageError, match="honk"):
        messages_in()("honk")


def test_no_two_kinds_share_a_word():
    words = [word for kind in KINDS for word in vocabulary(kind)]
    assert len(set(words)) == len(words)


WHOLE = '''
from generator.model.words import Effect

class Honk(Effect):
    """Make some noise."""
    honk: int
    examples = ("{honk: 1}",)
    def lower(self): return ()
    def phrase(self, voice): return voice.phrase("honk")
'''


@pytest.mark.parametrize(
    ("part", "told"),
    [
        ('"""Make', "a docstring"),
        ("examples =", "examples"),
        ("def lower", "lower"),
        ("def phrase", "phrase"),
        ("honk: int", "should define an effect called 'honk'"),
    ],
)
def test_a_word_that_lacks_a_part_is_refused_by_name(tmp_path, monkeypatch, part, told):
    source = "\n".join(line for line in WHOLE.splitlines() if part not in line)
    save(tmp_path / tmp_path.name / "honk.py", source)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(Effect, "package", tmp_path.name)
    with pytest.raises(TypeError, match=told):
        vocabulary.__wrapped__(Effect)
