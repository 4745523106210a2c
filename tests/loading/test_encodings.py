import codecs
import unicodedata

import pytest

from generator.loading import load
from tests.support.cli import run
from tests.support.content import cards_in, only_problem, save, told

FILES = {
    "action.yaml": "- name: Café\n  text: “Déjà vu” – 5 €\n",
    "action.csv": "name,text\nCafé,“Déjà vu” – 5 €\n",
}
ENCODINGS = {
    "utf-8": lambda text: text.encode(),
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-8 with two marks": lambda text: codecs.BOM_UTF8 + text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 big-endian": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-32": lambda text: text.encode("utf-32"),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "windows line ends": lambda text: text.replace("\n", "\r\n").encode(),
    "doubled line ends": lambda text: text.replace("\n", "\r\r\n").encode(),
    "old mac line ends": lambda text: text.replace("\n", "\r").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "an end-of-file mark": lambda text: text.encode() + b"\x1a",
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_text_file_reads_the_same_however_it_was_saved(tmp_path, name, encoding):
    [card] = cards_in(save(tmp_path / name, ENCODINGS[encoding](FILES[name])))
    assert (card.id, card.name, card.text) == ("café", "Café", "“Déjà vu” – 5 €")


OLD = [
    ("cp1252", "Café", "“Déjà vu” – 5 €"),
    ("cp1252", "Rückwärts", "Fahre ein Feld zurück."),
    ("cp1252", "Tempête", "Reculez d’une case, après le tour."),
    ("cp1252", "Señal", "¡Gira a la izquierda mañana!"),
    ("cp1252", "Ação", "Não avance nesta rodada."),
    ("cp1252", "Fjørd", "Sejl én gang på søen."),
    ("cp1252", "Toll", "Don’t pay £3 for ½ a turn of 90°."),
    ("cp1250", "Skręć", "Skręć w lewo i jedź dalej"),
    ("cp1253", "Στροφή", "Στρίψε αριστερά."),
    ("cp1254", "Dönüş", "Sağa dön ve ışığı bekle."),
    ("gb18030", "左转", "向左转，然后前进一格。"),
    ("cp932", "左折", "左に曲がって進みます。"),
]


@pytest.mark.parametrize(("encoding", "name", "text"), OLD)
def test_an_old_encoding_is_read_with_a_note_that_shows_a_word(tmp_path, encoding, name, text):
    path = save(tmp_path / "action.csv", f'name,text\r\n{name},"{text}"\r\n'.encode(encoding))
    loaded = load(path)
    [card], [note] = loaded.game.cards(), loaded.problems
    assert (card.name, card.text) == (name, text)
    assert (note.code, note.severity, note.position.line) == ("guessed-encoding", "note", 2)
    assert f"'{name}'" in note.message or name.isascii()
    assert encoding[-3:] in note.message
    assert "--encoding" in note.hint


@pytest.mark.parametrize("word", ["Crème", "Señor", "Piñata", "Crêpe", "Più"])
def test_one_western_word_among_english_is_not_taken_for_czech_or_polish(tmp_path, word):
    text = f"name,text\r\nNitro,Move two.\r\nStop,Take a {word} and wait for a round.\r\n"
    *_, card = load(save(tmp_path / "action.csv", text.encode("cp1252"))).game.cards()
    assert word in card.text


@pytest.mark.parametrize("word", ["Crêpe", "Alène", "Mês", "Empêcher", "Matemàtics", "£5"])
def test_a_western_word_that_is_all_of_a_file_is_read_as_western(tmp_path, word):
    path = save(tmp_path / "action.csv", f"name\r\n{word}\r\n".encode("cp1252"))
    assert [card.name for card in load(path).game.cards()] == [word]


def test_an_accent_far_into_a_file_is_found(tmp_path):
    path = save(tmp_path / "action.csv", b"name\n" + b"\n" * 300_000 + "Café\n".encode())
    assert [card.name for card in cards_in(path)] == ["Café"]


@pytest.mark.parametrize("name", FILES)
def test_the_encoding_option_settles_it(tmp_path, name):
    path = save(tmp_path / name, FILES[name].encode("mac-roman"))
    listed = run("list", path, "--encoding", "mac-roman", "--json").json
    assert ([card["name"] for card in listed["cards"]], listed.get("notes", [])) == (["Café"], [])
    assert told(only_problem(path, encoding="utf-8"))[0] == "bad-encoding"


@pytest.mark.parametrize("encoding", ["klingon", "zip", "rot13", "idna"])
def test_what_is_no_encoding_is_refused(encoding):
    assert "there is no encoding" in run("list", "cars", "--encoding", encoding, status=2).stderr


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ("name\nCut".encode("utf-16")[:-1], 2),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1),
        (b"name\nNitro\nLu\0ll\nStop", 3),
    ],
    ids=["cut short", "a picture", "a null"],
)
def test_what_is_not_text_is_refused(tmp_path, data, line):
    problem = only_problem(save(tmp_path / "action.csv", data))
    assert told(problem)[:2] == ("bad-encoding", line)
    assert "UTF-8" in problem.hint
