import codecs
import unicodedata

import pytest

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
    "windows-1252": lambda text: text.encode("cp1252"),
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


@pytest.mark.parametrize(
    ("data", "line"),
    [
        ("name\nCafé\n".encode() + "Crème\n".encode("cp1252"), 3),
        ("name\nUno\nУскорение\n".encode("cp1251"), 3),
        (b"name\nBad \x81\n", 2),
        ("name\nCut".encode("utf-16")[:-1], 2),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 1),
    ],
    ids=["two encodings", "cyrillic code page", "not windows-1252", "cut short", "a picture"],
)
def test_text_that_could_only_be_guessed_at_is_refused(tmp_path, data, line):
    problem = only_problem(save(tmp_path / "action.csv", data))
    assert told(problem)[:2] == ("bad-encoding", line)
    assert "UTF-8" in problem.hint
