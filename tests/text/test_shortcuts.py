"""Where the usual case goes round a slow library, the result is still the library's."""

import subprocess
import sys
from io import BytesIO
from itertools import accumulate
from random import Random

import pytest
from fluent.runtime import FluentBundle, FluentResource
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.ttLib import TTFont
from icu4py.breakers import LineBreaker
from pypdf import PdfReader

from generator.drawing.icons import icon_names, is_icon
from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Picture
from generator.drawing.text import label
from generator.model.game import Terms
from generator.text.fonts import typeface
from generator.text.lines import measure_plain
from generator.text.messages import MessageError, Messages


def test_words_and_stops_break_where_icu_breaks_them():
    chance = Random(1)
    for _ in range(3000):
        text = "".join(chance.choices(["a", "Z", "7", *".,:;!?", *"   "], k=6)).strip()
        [atoms] = measure_plain(text, typeface(), "regular")
        ends = accumulate(len(atom.text) for atom in atoms)
        assert list(ends) == list(accumulate(map(len, LineBreaker(text, "und")))), text


@pytest.mark.parametrize("language", ["en", "de", "ar"])
@pytest.mark.parametrize("value", [0, 999, 12345, -1, "{ $b }", "x"])
@pytest.mark.parametrize(
    "pattern",
    ["[as] *is*.", "{ $a } of { $b }", '{ $a }{"{"}', "{ $a }\n    .key = no", "a\n b"],
)
def test_a_message_reads_as_fluent_formats_it(language, value, pattern):
    source, values = f"said = {pattern}", {"a": value, "b": "ü"}
    bundle = FluentBundle([language], use_isolating=False)
    bundle.add_resource(FluentResource(source))
    expected, _ = bundle.format_pattern(bundle.get_message("said").value, values)
    assert Messages(language, {"said": source}, Terms())("said", **values) == expected


@pytest.mark.parametrize("pattern", ["{ $unknown }", "a }", ""])
def test_a_short_message_that_fluent_refuses_is_refused(pattern):
    with pytest.raises(MessageError):
        Messages("en", {"said": f"said = {pattern}"}, Terms())("said")


def test_each_code_of_an_embedded_font_has_the_outline_of_its_letter():
    def outline(font, name):
        font.getGlyphSet()[name].draw(pen := DecomposingRecordingPen(font.getGlyphSet()))
        return pen.value

    text = "zéA"
    [page] = PdfReader(BytesIO(to_pdf([Picture(40, 12, (label(text, 2, 10, 9),))]))).pages
    glyphs = page["/Resources"]["/Font"]["/F0"]["/DescendantFonts"][0].get_object()
    embedded = TTFont(BytesIO(glyphs["/FontDescriptor"]["/FontFile2"].get_data()))
    whole, numbers = TTFont(BytesIO(typeface().fonts("regular")[0].data)), glyphs["/CIDToGIDMap"]
    for code, letter in enumerate(text, 1):
        name = embedded.getGlyphName(int.from_bytes(numbers.get_data()[2 * code : 2 * code + 2]))
        assert outline(embedded, name) == outline(whole, whole.getBestCmap()[ord(letter)])


def test_an_icon_is_known_just_if_it_is_listed():
    assert all(map(is_icon, icon_names()))
    assert not any(map(is_icon, ["", ".notdef", "gid7", "7", "star\0", "Star", "\ud800"]))


def test_a_deck_of_words_is_printed_without_the_slowest_libraries(tmp_path):
    (tmp_path / "action.csv").write_text("name,icon,text\nRest,star,Take a **break**.\n")
    code = "import sys, generator.cli as it; it.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", code, "sheets", tmp_path / "action.csv", "--out", tmp_path]
    loaded = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert (tmp_path / "action/sheets.pdf").exists()
    assert {"fluent.runtime", "babel", "fontTools.ttLib", "PIL"}.isdisjoint(loaded)
