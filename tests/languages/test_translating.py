"""`translate`, and printing what a translator wrote."""

import pytest

from generator.checks import check
from generator.loading import load
from generator.loading.reading import choose_reading
from generator.text.catalogues import english_files, read_entries
from generator.text.proofreading import proofread
from generator.wording import card_text
from tests.support.cli import run
from tests.support.content import cards_in, save, save_game, save_module, told
from tests.support.languages import fill_in, marked

CARDS = "- {name: Boost, do: {move: 2}}\n- {name: Sing, text: Sing a song.}\n"


@pytest.fixture
def mine(tmp_path):
    return save_game(tmp_path / "mine", vehicle=CARDS)


def in_language(folder, code="fr"):
    return load(folder, reading=choose_reading(language=code))


def printed(loaded, id):
    [card] = [card for card in loaded.game.deck("vehicle") if card.id == id]
    return card.name, card_text(loaded.game, card)


def translate(folder, *more, code="fr"):
    return run("translate", folder, "--language", code, "--json", *more).json


def edit(file, old, new):
    assert old in file.read_text("utf-8")
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")


def test_every_english_message_is_sound_and_has_an_id_of_its_own():
    entries = [it for text in english_files().values() for it in read_entries(text)]
    ids = [it.id for it in entries]
    assert [id for id in ids if not id or ids.count(id) > 1] == []
    assert [(it.id, slip) for it in entries if (slip := proofread(it.source, None, ids))] == []


def test_a_language_is_begun_filled_in_and_printed(mine):
    first = translate(mine)
    assert {"move", "-vehicle-boost", "vehicle-sing-text", "rulebook-spaceships.md"} <= {
        *first["missing"]
    }
    form = (mine / "locales/fr/game.ftl").read_text("utf-8")
    assert "# note: The text of Sing.\n# en: Sing a song.\nvehicle-sing-text =\n" in form
    assert "# note: A name, for: Move 2 tiles forward.\n# en: Boost\n" in form
    [warning] = in_language(mine).problems
    assert (warning.code, warning.severity) == ("untranslated", "warning")
    assert f"{len(first['missing']):,} texts" in warning.message
    fill_in(mine, "fr")
    done = translate(mine)
    assert done["missing"] == done["stale"] == []
    loaded = in_language(mine)
    assert loaded.problems + check(loaded.game) == []
    assert printed(loaded, "boost") == (marked("Boost"), marked("Move **2 tiles forward**."))
    assert printed(loaded, "sing") == (marked("Sing"), marked("Sing a song."))
    assert marked("Tips") in loaded.game.chapter


def test_a_change_of_the_english_makes_a_translation_stale_until_it_is_looked_at(mine):
    translate(mine)
    fill_in(mine, "fr")
    edit(mine / "vehicle.yaml", "Sing a song.", "Hum.")
    assert printed(in_language(mine), "sing")[1] == "Hum."
    for _ in range(2):
        assert translate(mine)["stale"] == ["vehicle-sing-text"]
    assert "1 text has" in in_language(mine).problems[0].message
    edit(mine / "locales/fr/game.ftl", "# was: Sing a song.\n# en: Hum.", "# en: Hum.")
    assert translate(mine)["stale"] == []
    assert printed(in_language(mine), "sing")[1] == marked("Sing a song.")


def test_a_chapter_goes_stale_too(mine):
    save(mine / "rulebook.md", "Fly well.")
    translate(mine)
    fill_in(mine, "fr")
    save(mine / "rulebook.md", "Fly badly.")
    assert translate(mine)["stale"] == ["rulebook.md"]
    assert "Fly badly." in in_language(mine).game.chapter
    save(mine / "locales/fr/rulebook.md", "Volez mal.")
    assert translate(mine)["stale"] == []
    assert "Volez mal." in in_language(mine).game.chapter


def test_updating_loses_nothing_that_the_translator_wrote_and_then_changes_nothing(mine):
    own = "# Ask Marie.\n-vehicle-boost = Élan\n\n-mot = case\nvehicle-gone-text = Parti\n"
    file = save(mine / "locales/fr/mine.ftl", own)
    assert "-vehicle-boost" not in translate(mine)["missing"]
    after = file.read_text("utf-8")
    assert all(line in after for line in own.splitlines())
    translate(mine)
    assert file.read_text("utf-8") == after


def test_a_built_in_game_gets_a_folder_that_lays_the_same_tables(tmp_path):
    folder = tmp_path / "cars-fr"
    assert translate("cars", "--out", tmp_path)["folder"] == str(folder)
    fill_in(folder, "fr")
    assert translate("cars", "--out", tmp_path)["missing"] == []
    asked = ["--seed", "7", "--json", "--with", "actions-mixed,time", "--out", tmp_path]
    english, french = (
        run("setup", *source, *asked).json["setups"]
        for source in (["cars"], [folder, "--language", "fr"])
    )
    assert english == french


def test_a_module_keeps_its_translation_in_its_own_folder(mine):
    module = save_module(mine / "modules" / "leaky", "gauges: [{id: oil, name: Oil, max: 9}]")
    save(module / "rulebook.md", "It drips.")
    assert {"-gauge-oil", "modules/leaky/rulebook.md"} <= {*translate(mine)["missing"]}
    edit(module / "locales/fr/game.ftl", "-gauge-oil =", "-gauge-oil = huile")
    edit(module / "locales/fr/game.ftl", "module-leaky-name =", "module-leaky-name = Fuite")
    assert in_language(module).game.gauge("oil").name == "Huile"
    listed = run("list", mine, "--language", "FR", "--json").json
    assert "Fuite" in [it["name"] for it in listed["modules"]]
    assert "fr" in listed["languages"]


def test_a_spreadsheet_translates_its_own_cards(tmp_path):
    rows = "name,text,do,name_fi,text_fi\nSing,Sing.,,Laula,Laula {nyt}.\nGo,,{move: 1},Mene,Aja.\n"
    file = save(tmp_path / "vehicle.csv", rows)
    loaded = in_language(file, "fi")
    assert [printed(loaded, id) for id in ("sing", "go")] == [
        ("Laula", "Laula {nyt}."),
        ("Mene", "Aja."),
    ]
    assert [card.name for card in cards_in(file)] == ["Sing", "Go"]


def test_a_card_is_still_found_by_its_english_name(tmp_path):
    cards = "[{name: Big Jump, id: j, name_fr: Saut}, {name: B, while: {void: Big Jump}}]"
    loaded = in_language(save_game(tmp_path / "mine", vehicle=cards))
    assert check(loaded.game) == []
    assert "**Saut** cards" in printed(loaded, "b")[1]


def test_a_card_that_takes_anothers_place_does_not_take_its_translation(tmp_path):
    base = save_game(tmp_path / "top" / "under", vehicle=CARDS)
    save(base / "locales/fr/game.ftl", "# en: Boost\n-vehicle-boost = Élan\n")
    top = save_game(tmp_path / "top", "under")
    assert printed(in_language(top), "boost")[0] == "Élan"
    save(top / "vehicle.yaml", "[{extends: boost, id: boost, name: Brake}]")
    assert printed(in_language(top), "boost")[0] == "Brake"


POLISH = """
sentence = { $clause }.
way-ahead = do przodu
move = przesuń { NOUN($vehicle, case: "acc") } o { $tiles } { $tiles ->
        [one] pole
        [few] pola
       *[many] pól
    } { $way }
rewind-round = { GENDER($vehicle) ->
        [f] cofnij ją
       *[m] cofnij go
    }
-term-rocket = { $case ->
        [acc] rakietę
       *[nom] rakieta
    }
    .gender = f
"""


MOODS = """
if = { $mood ->
        [command] wenn ja, { $do }
        [timed] wenn ja, gilt { $do }
       *[statement] wenn ja: { CAPITAL($do) }
    }
repair = repariert
win = **ihr gewinnt**
next-round-after = bald etwas
"""


@pytest.mark.parametrize(
    ("do", "text"),
    [
        ("{repair: 1}", "Wenn ja, repariert."),
        ("{next_round: [{hand_limit: 2}]}", "Wenn ja, gilt bald etwas."),
        ("win", "Wenn ja: **Ihr gewinnt**."),
    ],
)
def test_an_opening_knows_what_kind_of_clause_follows(tmp_path, do, text):
    card = f"- {{name: If, if: {{facing: north}}, do: {do}}}"
    folder = save_game(tmp_path / "mine", vehicle=card)
    save(folder / "locales/de/own.ftl", MOODS)
    assert printed(in_language(folder, "de"), "if")[1] == text


def test_a_sentence_agrees_in_number_case_and_gender(tmp_path):
    cards = [f"- {{name: M{n}, do: {{move: {n}}}}}" for n in (1, 2, 5)]
    cards += ["- {name: Back, do: {rewind: round}}"]
    more = "terms: {vehicle: rocket}"
    folder = save_game(tmp_path / "mine", more=more, vehicle="\n".join(cards))
    save(folder / "locales/pl/own.ftl", POLISH)
    loaded = in_language(folder, "pl-PL")
    assert [printed(loaded, f"m{n}")[1] for n in (1, 2, 5)] == [
        f"Przesuń rakietę o {tiles} do przodu." for tiles in ("1 pole", "2 pola", "5 pól")
    ]
    assert printed(loaded, "back")[1].startswith("Cofnij ją.")


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "said"),
    [
        ("damage = prenez { $amount", "bad-message", 2, 25, "can't be read"),
        ("damage = prenez { $amuont }", "bad-message", 2, 19, "$amount"),
        ("damage = prenez { amount }", "bad-message", 2, 19, "dollar"),
        ("damage =\n    **prenez**", "bad-message", None, None, "begins a line"),
        ("damage = { NUMBER($amount) }", "bad-message", 2, 12, "NUMBER"),
        ('damage = { NOUN($vehicle, with: "le") }', "bad-message", 2, 27, "noun-le"),
        ("damage = { damage }", "bad-message", 2, 1, "never ends"),
        ('noun-a = { NOUN($vehicle, with: "a") }', "bad-message", 2, 1, "never ends"),
        ("damage = " + "{" * 900 + "}" * 900, "bad-message", 2, 1, "braces"),
        ("damage: prenez", "bad-message", 2, 1, "belongs to no message"),
        ("win = a\nwin = b", "duplicate-id", 3, 1, "line 2"),
        ("damgae = prenez", "unknown-sentence", 2, 1, "'damage'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_broken_message_gets_a_located_problem(mine, text, code, line, column, said):
    save(mine / "locales/fr/own.ftl", f"# Mine\n{text}\n")
    [problem] = [it for it in in_language(mine).problems if it.code != "untranslated"]
    assert problem.position.file.endswith("own.ftl")
    assert told(problem) == (code, line or problem.position.line, column or problem.position.column)
    assert said in problem.message + problem.hint


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(mine, encoding):
    text = "# en: Boost\r\n-vehicle-boost = Élan\r\n    .gender = m\r\n"
    save(mine / "Locales/FR/Game.FTL", text.encode(encoding))
    assert printed(in_language(mine), "boost")[0] == "Élan"


def test_a_translation_reads_no_file_outside_its_folder(mine, tmp_path):
    (mine / "locales/fr").mkdir(parents=True)
    (mine / "locales/fr/own.ftl").symlink_to(save(tmp_path / "other.ftl", "-vehicle-boost = X"))
    loaded = in_language(mine)
    assert "outside-folder" in [problem.code for problem in loaded.problems]
    assert printed(loaded, "boost")[0] == "Boost"


@pytest.mark.parametrize(("code", "said"), [("xx", "translate"), ("German", "such as de")])
def test_a_language_that_is_not_there_is_refused(code, said):
    result = run("list", "cars", "--language", code, status=2)
    assert said in result.stderr


GERMAN = """
sentence = { $clause }.
warp = springt { NOUN($place, case: "dat") }
place-the = zu { NOUN($thing, $case, with: "the") }
noun-the = { $case ->
        [dat] { $gender ->
            [f] der
           *[n] dem
        }
       *[nom] das
    } { $noun }
thing-start = { $case ->
        [dat] Startfelde
       *[nom] Startfeld
    }
    .gender = n
win = „gewonnen“
"""


def test_a_noun_hands_its_case_on_to_the_noun_in_it(tmp_path):
    folder = save_game(
        tmp_path / "mine", vehicle="[{name: A, do: {warp: start}}, {name: B, do: win}]"
    )
    save(folder / "locales/nds/own.ftl", GERMAN)
    loaded = in_language(folder, "nds")
    assert [it.code for it in loaded.problems] == ["untranslated"]
    assert printed(loaded, "a")[1] == "Springt zu dem Startfelde."
    assert printed(loaded, "b")[1] == "„Gewonnen“."


def test_why_two_modules_do_not_mix_is_translated(mine):
    module = save_module(mine / "modules" / "solo", "not_with: {teams: there is one boat}")
    assert "module-solo-not-with-teams" in translate(mine)["missing"]
    fill_in(mine, "fr")
    assert in_language(module).game.modules[0].not_with == {"teams": marked("there is one boat")}


def texts_in(folder):
    return {file: file.read_text("utf-8") for file in folder.rglob("locales/*/*")}


def test_a_built_in_games_folder_keeps_its_modules_when_it_is_named_itself(tmp_path):
    folder, first = tmp_path / "sails-fr", translate("sails", "--out", tmp_path)
    edit(folder / "locales/fr/game.ftl", "module-pirates-name =", "module-pirates-name = Forbans")
    before, again = texts_in(folder), translate(folder)
    assert {*first["missing"]} - {*again["missing"]} == {"module-pirates-name"}
    assert texts_in(folder) == before


def test_a_module_of_the_base_stays_once_it_has_been_begun(mine):
    assert "module-shields-name" not in translate(mine)["missing"]
    missing = translate(mine, "--with", "shields")["missing"]
    assert "module-shields-name" in missing
    assert translate(mine)["missing"] == missing


def test_a_note_on_a_blank_entry_outlives_its_card(mine):
    file = save(mine / "locales/fr/mine.ftl", "# Ask Marie.\n-vehicle-gone =\n")
    translate(mine)
    assert "# Ask Marie.\n-vehicle-gone =" in file.read_text("utf-8")


def test_a_module_and_its_game_share_no_entry_and_the_hints_print_both(tmp_path):
    module = save_module(tmp_path / "whales", "base: sails\nfigures: [{name: Whale}]")
    said = run("translate", "whales", "--language", "fr", cwd=tmp_path).stdout
    assert translate(module)["missing"] == ["module-whales-name", "-figures-whale"]
    game, both = (line.partition("naivigation ")[2].split() for line in said.splitlines()[-2:])
    run(*game, cwd=tmp_path)
    assert "-figures-whale" not in "".join(texts_in(tmp_path / "sails-fr").values())
    fill_in(tmp_path, "fr")
    listed = run("list", *both[1:], cwd=tmp_path)
    assert both[0] == "build" and "untranslated" not in listed.stderr
    assert "its game" not in run("translate", module, "--language", "de").stdout


def test_a_module_keeps_what_it_has_translated_for_its_game(tmp_path):
    module = save_module(tmp_path / "whales", "base: sails")
    file = save(module / "locales/fr/mine.ftl", "way-ahead = en avant\n")
    translate(module)
    assert "# en: forward\nway-ahead = en avant" in file.read_text("utf-8")


def test_a_sentence_waits_for_its_nouns_and_the_command_says_so(tmp_path):
    card = "[{name: Swim, do: {send: whale, do: {move: 1}}}]"
    folder = save_game(tmp_path / "mine", more="figures: [{name: Whale}]", vehicle=card)
    said = run("translate", folder, "--language", "fr").stdout
    assert "Begin with grammar.ftl and nouns.ftl" in said
    edit(folder / "locales/fr/effects.ftl", "\nmove-figure =", "\nmove-figure = bougez { $figure }")
    assert printed(in_language(folder), "swim")[1].startswith("Move the Whale")
    edit(folder / "locales/fr/nouns.ftl", "\nplace-the =", "\nplace-the = la { $thing }")
    assert printed(in_language(folder), "swim")[1].startswith("Bougez la Whale")
