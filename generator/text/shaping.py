"""One font, and the glyphs that HarfBuzz makes of text in it. Widths are in ems."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, TypeAlias
from zlib import crc32

import uharfbuzz as hb

NORMAL, BOLD = 400, 700
"""Weights, as a variable font's axis counts them."""

_THICKENING, _SLANT = 0.04, 0.2
_WORD = re.compile("[^ ]+ *| +")
_OUTLINE_TABLES = {"head", "hhea", "maxp", "hmtx", "loca", "glyf", "cmap", "post"}
_NO_LIGATURES = {"liga": False, "clig": False}

Placed: TypeAlias = tuple[int, int, int]
"""A glyph's number, and how far right and up it lies, in the font's units."""


Cluster: TypeAlias = tuple[str, tuple[Placed, ...], int]
"""The least that prints by itself: a letter with its marks, a ligature or a syllable.

Its text, its glyphs, and its advance in the font's units.
"""


class Font:
    is_ours = False
    """If so, it is sound TrueType, and its glyphs can be copied as they are."""

    def __init__(
        self, data: bytes, weight: int = NORMAL, thickened: bool = False, slanted: bool = False
    ) -> None:
        """A variable font is set to `weight`. The flags stand in for a missing bold or italic."""
        self.data = data
        self.face: Any = hb.Face(data)
        self.units: int = self.face.upem
        self.shaper: Any = hb.Font(self.face)
        self.weight: int | None = None
        for axis in self.face.axis_infos:
            if axis.tag == "wght":
                self.weight = round(min(max(weight, axis.min_value), axis.max_value))
                self.shaper.set_variations({"wght": self.weight})
        thickened = thickened and (self.weight or NORMAL) <= (NORMAL + BOLD) / 2
        self.shaper.synthetic_bold = (_THICKENING * thickened, _THICKENING * thickened / 2, False)
        self.shaper.synthetic_slant = _SLANT * slanted
        self.is_synthetic = thickened or slanted
        # Named after its bytes, since two files may have one PostScript name.
        self.key = f"f{crc32(data):08x}{self.weight or ''}{'b' * thickened}{'i' * slanted}"

    @cached_property
    def name(self) -> str:
        """Safe in a PDF and in a style sheet."""
        given = self.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        return f"{re.sub('[^A-Za-z0-9-]|^[^A-Za-z]+', '', given)[:60] or 'Font'}-{self.key}"

    def shape(self, text: str, rtl: bool = False, ligatures: bool = True) -> list[Cluster]:
        """From left to right, whichever way the text reads."""
        if " " not in text:
            return _shaped(self, text, rtl, ligatures)
        return [it for word in words(text, rtl) for it in _shaped(self, word, rtl, ligatures)]

    def width(self, text: str, rtl: bool = False, ligatures: bool = True) -> float:
        return sum([advance for _, _, advance in self.shape(text, rtl, ligatures)]) / self.units

    def has(self, letter: str) -> bool:
        """Whether it can print a letter with its marks, if need be by piecing them together."""
        glyphs = [glyph for _, placed, _ in self.shape(letter) for glyph, _, _ in placed]
        return all(glyphs) and not any(map(self._is_only_in_color, glyphs))

    def cut_to(self, glyphs: Sequence[int]) -> tuple[bytes, list[int]]:
        """A file with only the outlines of these, and their numbers in it."""
        wanted = hb.SubsetInput()
        wanted.glyph_set.update(set(glyphs))
        wanted.flags = hb.SubsetFlags.NO_HINTING
        others = set(self.face.table_tags) - _OUTLINE_TABLES
        wanted.drop_table_tag_set.update({int.from_bytes(tag.encode()) for tag in others})
        plan = hb.SubsetPlan(self.face, wanted)
        numbers = dict(plan.old_to_new_glyph_mapping.items())
        return plan.execute().blob.data, [numbers[glyph] for glyph in glyphs]

    def _is_only_in_color(self, glyph: int) -> bool:
        face = self.face
        if not (face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph)):
            return False
        from fontTools.pens.recordingPen import RecordingPen  # only colour fonts need it

        self.shaper.draw_glyph_with_pen(glyph, pen := RecordingPen())
        return not pen.value

    def __repr__(self) -> str:
        return f"Font({self.key})"


def words(text: str, rtl: bool = False) -> list[str]:
    """From left to right, each with its spaces. Each is shaped alone, so that it is shaped once."""
    found = _WORD.findall(text)
    return found[::-1] if rtl else found


def with_plain_hyphens(text: str) -> str:
    """They look alike, and many fonts have only one."""
    return text.replace("\u2010", "-").replace("\u2011", "-")


@lru_cache(maxsize=16384)
def _shaped(font: Font, word: str, rtl: bool, ligatures: bool) -> list[Cluster]:
    if word.isascii() or len(word.rstrip(" ")) == 1:
        return _clusters(font, word, rtl, ligatures)
    parts = list(_by_script(word))[:: -1 if rtl else 1]
    return [it for part in parts for it in _clusters(font, part, rtl, ligatures)]


def _by_script(word: str) -> Iterator[str]:
    """HarfBuzz follows one script's rules at a time. Marks and signs go with their neighbours."""
    from fontTools.unicodedata import script  # slow to import, and ASCII doesn't need it

    start, current = 0, None
    for index, letter in enumerate(word):
        if (its := script(letter)) not in ("Zyyy", "Zinh", current):
            if current:
                yield word[start:index]
                start = index
            current = its
    yield word[start:]


def _clusters(font: Font, text: str, rtl: bool, ligatures: bool) -> list[Cluster]:
    buffer = hb.Buffer()
    buffer.add_str(with_plain_hyphens(text))
    # With no language given, it would take the machine's, and pages would differ between them.
    buffer.direction, buffer.language = "rtl" if rtl else "ltr", "und"
    buffer.guess_segment_properties()
    hb.shape(font.shaper, buffer, None if ligatures else _NO_LIGATURES)
    infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
    if [info.cluster for info in infos] == [*range(len(text))]:  # the usual case, and far quicker
        return [
            _lone(letter, info.codepoint, at.x_offset, at.y_offset, at.x_advance)
            for letter, info, at in zip(text, infos, places, strict=True)
        ]
    found: dict[int, tuple[tuple[Placed, ...], int]] = {}
    for info, at in zip(infos, places, strict=True):
        glyphs, pen = found.get(start := info.cluster, ((), 0))
        placed = info.codepoint, pen + at.x_offset, at.y_offset
        found[start] = (*glyphs, placed), pen + at.x_advance
    spans = pairwise([*sorted(found), len(text)])
    clusters = [(text[start:end], *found[start]) for start, end in spans]
    return clusters[::-1] if rtl else clusters


@lru_cache(maxsize=4096)
def _lone(letter: str, glyph: int, x: int, y: int, advance: int) -> Cluster:
    """One for all the words that it is in, which spares memory."""
    return letter, ((glyph, x, y),), advance
