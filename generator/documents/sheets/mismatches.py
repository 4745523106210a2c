"""How a reprint would differ from the box that it joins, and the options that would match it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from generator.documents.sheets.copies import Copy
from generator.documents.sheets.manifest import Manifest, style_flags
from generator.documents.sheets.press import Backs, Press, paper_flag
from generator.faces.style import Style
from generator.model.paper import Paper

_BACKS: dict[Backs, str] = {
    "none": "blank backs",
    "long-edge": "printed backs",
    "short-edge": "printed backs",
    "fold": "glued backs",
}
"""What the cut pieces are like. The flip edge leaves no trace on them."""


class Mismatch(NamedTuple):
    code: str
    message: str
    flags: str


def mismatches(
    earlier: Manifest, reprinted: Sequence[Copy], style: Style, press: Press, language: str
) -> Iterator[Mismatch]:
    flags = [
        f"--{name.replace('_', '-')} {earlier.style[name]}"
        for name, value in style_flags(style).items()
        if earlier.style.get(name, value) != value
    ]
    if flags:
        message = "the earlier print had another ink or size, so those faces all count as changed"
        yield Mismatch("other-style", message, " ".join(flags))
    if earlier.language != language:
        message = "the earlier print was in another language, so its words all count as changed"
        yield Mismatch("other-language", message, f"--language {earlier.language}")
    first = earlier.first_print or earlier
    if first.backs and any(copy.piece.back for copy in reprinted):
        old, new = _BACKS[first.backs], _BACKS[press.backs]
        if old != new:
            message = f"the box has {old} and this reprint has {new}, so its pieces will stand out"
            yield Mismatch("other-backs", message, f"--backs {first.backs}")
    # A printer that is given the wrong paper tends to shrink the page, and the pieces with it.
    if reprinted and first.paper_mm and (paper := Paper(*first.paper_mm)) != press.paper:
        message = f"the box was printed on {paper.name}, and this reprint needs {press.paper.name}"
        yield Mismatch("other-paper", message, paper_flag(paper))
