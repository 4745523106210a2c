"""Our own drawings on WeasyPrint's pages.

Its SVG reader would take several times as long as the rest of the book, and store a tile anew each
time that it is shown. So each figure goes into its cache of images as an object that paints a
form, and the sheets' PDF writer supplies the forms once the pages are drawn.
"""

from dataclasses import dataclass
from typing import Any

import pydyf

from generator.drawing.pdf import Store
from generator.drawing.picture import Picture

PIXELS_PER_MM = 96 / 25.4


@dataclass
class _Image:
    """What WeasyPrint asks of an image. See "Libraries' insides" in docs/architecture.md."""

    name: str
    picture: Picture
    is_drawn: bool = False

    def get_intrinsic_size(self, _resolution: float, _font_size: float) -> tuple[float, ...]:
        width, height = self.picture.width, self.picture.height
        return width * PIXELS_PER_MM, height * PIXELS_PER_MM, width / height

    def draw(self, stream: Any, width: float, height: float, _style: object) -> None:
        stream.set_matrix(width / self.picture.width, 0, 0, height / self.picture.height, 0, 0)
        stream.draw_x_object(self.name)
        self.is_drawn = True


class Figures:
    def __init__(self) -> None:
        self.cache: dict[str, _Image] = {}
        """For WeasyPrint's option of that name."""
        self._sources: dict[Picture, str] = {}

    def source(self, picture: Picture) -> str:
        """The `src` that shows it."""
        source = self._sources.setdefault(picture, f"figure:{len(self._sources)}")
        self.cache.setdefault(source, _Image(source.replace(":", ""), picture))
        return source

    def finish(self, _document: object, pdf: Any) -> None:
        """WeasyPrint's `finisher`."""
        store = Store(pdf)
        forms = {
            image.name: store.form(image.picture) for image in self.cache.values() if image.is_drawn
        }
        store.embed_fonts()
        for page in pdf.page_references:
            resources = _resolved(pdf, _resolved(pdf, page)["Resources"])
            _resolved(pdf, resources.setdefault("XObject", pydyf.Dictionary())).update(forms)


def _resolved(pdf: Any, thing: Any) -> Any:
    return pdf.objects[int(thing.split()[0])] if isinstance(thing, bytes) else thing
