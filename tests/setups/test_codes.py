import re
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.dealing import fingerprint
from generator.documents.setups import codes
from generator.documents.setups.codes import CodeError, Recipe, read_code, write_code
from generator.documents.setups.setup import deal_setup, open_code
from generator.model.options import OPTIONS, Options, choose_options
from generator.problems import NaivigationError
from tests.support.dealing import GAMES, variant, with_cards
from tests.support.scenario import built_in

SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SAILS = built_in("sails")
SETUP = deal_setup(SAILS, choose_options(SAILS), "12345")
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)

counts = st.integers(0, 10) | st.integers(0, 10**6)
all_options = st.builds(Options, counts, st.frozensets(st.sampled_from([*OPTIONS])), counts, counts)
seeds = st.text("07", max_size=9) | st.text("az 0-", max_size=9) | st.text(max_size=50)


@seeded
@given(st.builds(Recipe, st.integers(0, 1023), counts, all_options, seeds, counts, counts))
def test_a_code_gives_back_all_that_went_into_it(recipe):
    assert read_code(write_code(recipe)) == recipe


def test_the_way_that_codes_are_written_never_changes():
    options = Options(6, frozenset({"teams", "wildcard", "time"}), 9, 0)
    assert (
        write_code(Recipe(700, 123456, options, "Friday!", 11, 3))
        == "37DW-9WPT-00SD-8DFF-YQGK-FHAE-T85V-KEEH"
    )


@pytest.mark.parametrize("game", [*map(built_in, GAMES)], ids=GAMES)
def test_a_code_brings_back_the_very_same_setup(game):
    options = choose_options(game, 6, ["time,actions-public,holes"], ["speedup"], health=6)
    setup = deal_setup(game, options, "Grüße, 世界")
    assert open_code(game, setup.code) == setup


def test_no_two_built_in_games_share_a_tag():
    assert len({codes.game_tag(game) for game in GAMES}) == len(GAMES)


def test_a_usual_code_is_five_groups_of_four_with_no_letters_that_look_like_digits():
    code = write_code(replace(read_code(SETUP.code), passed=None))
    assert re.fullmatch(rf"([{SYMBOLS}]{{4}}-){{4}}[{SYMBOLS}]{{1,4}}", code)


def test_passing_over_handicaps_adds_three_characters_at_most():
    plain = replace(read_code(SETUP.code), passed=None)
    short, long = write_code(plain), write_code(replace(plain, passed=frozenset(range(9))))
    assert 0 < len(long.replace("-", "")) - len(short.replace("-", "")) <= 3


def test_case_spacing_and_look_alikes_make_no_difference():
    code = SETUP.code
    for typed in (
        code.lower(),
        code.replace("-", ""),
        f" {code.replace('-', ' – ')}\n",
        code.replace("0", "o").replace("1", "l"),
    ):
        assert read_code(typed) == read_code(code)


def test_every_single_slip_is_refused():
    code = SETUP.code.replace("-", "")
    slips = set()
    for at in range(len(code) + 1):
        before, after = code[:at], code[at:]
        slips |= {before + symbol + rest for symbol in SYMBOLS for rest in (after, after[1:])}
        slips |= {before, before + after[1:], before + after[1:2] + after[:1] + after[2:]}
    for slip in slips - {code}:
        with pytest.raises(CodeError, match="mistyped"):
            read_code(slip)


@seeded
@given(st.integers(0, 24), st.integers(0, 24), st.text(max_size=5) | st.just("7" * 600))
def test_a_mutated_code_is_refused_or_means_the_same(start, length, noise):
    with suppress(CodeError):
        assert open_code(SAILS, SETUP.code[:start] + noise + SETUP.code[start + length :]) == SETUP


@seeded
@given(st.integers(0, 2**400))
def test_any_number_with_a_sound_checksum_is_read_or_refused(number):
    number = (number * 16 + codes.VERSION) * codes._PRIME + codes._REMAINDER
    code = "".join(SYMBOLS[number >> place & 31] for place in range(0, number.bit_length(), 5))
    with pytest.raises(NaivigationError):
        open_code(SAILS, code[::-1])


@pytest.mark.parametrize(
    "options",
    [
        Options(40, frozenset(), 5, 0),
        Options(2, frozenset({"teams"}), 5, 0),
        Options(4, frozenset(), 0, 0),
        Options(4, frozenset(), 5, 3),
        Options(4, frozenset({"actions-public"}), 5, 0),
        Options(4, frozenset({"discuss-at-ends"}), 5, 0),
    ],
)
def test_a_code_with_impossible_options_is_refused(options):
    digest = fingerprint(SAILS, options) % codes.FINGERPRINTS
    with pytest.raises(NaivigationError):
        open_code(SAILS, write_code(Recipe(codes.game_tag("sails"), digest, options, "", 0, 0)))


def test_a_code_from_a_later_release_says_so(monkeypatch):
    recipe = read_code(SETUP.code)
    with monkeypatch.context() as later:
        later.setattr(codes, "_MODULES", codes.VERSION)
        code = write_code(replace(recipe, modules=(1,)))
    with pytest.raises(CodeError, match="newer"):
        read_code(code)


def test_other_content_is_refused_and_never_dealt_differently():
    with pytest.raises(NaivigationError, match="not for Cars"):
        open_code(built_in("cars"), SETUP.code)
    with pytest.raises(NaivigationError, match="other tiles, cards or rules"):
        open_code(with_cards(SAILS, "health", "name: new"), SETUP.code)


def test_a_code_outlives_a_change_that_would_make_the_judge_pick_another_map():
    becalmed = variant("sails", vehicle=[])
    assert open_code(becalmed, SETUP.code).table == SETUP.table
