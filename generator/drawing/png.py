"""Pictures as pixels: the PDF, rasterised, so that the two can't differ."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from itertools import islice
from typing import TYPE_CHECKING, Any

from generator.drawing.pdf import to_pdf
from generator.drawing.picture import Box, Picture

if TYPE_CHECKING:
    from PIL.Image import Image

_BATCH = 100  # pictures in one PDF, which embeds its fonts once for them all


def rasterise(pictures: Iterable[Picture], dpi: float) -> Iterator["Image"]:
    """An RGB image of each picture with its bleed, to the nearest pixel."""
    waiting = iter(pictures)
    while batch := list(islice(waiting, _BATCH)):
        import pypdfium2  # slow to import, and the print check seldom has anything to look at

        with pypdfium2.PdfDocument(to_pdf(batch)) as document:
            for page in document:
                yield _render(page, dpi)
                page.close()


def colors_within(image: "Image", box: Box, dpi: float) -> list[str]:
    """Of each pixel that a box, in millimetres, touches."""
    left, top, right, bottom = (
        int(edge * dpi / 25.4) for edge in (*box[:2], box.right, box.bottom)
    )
    data = image.crop((left, top, right + 1, bottom + 1)).tobytes()
    return [f"#{data[at : at + 3].hex()}" for at in range(0, len(data), 3)]


def to_png(image: "Image", dpi: float) -> bytes:
    file = BytesIO()
    image.save(file, "png", dpi=(dpi, dpi), compress_level=3)
    return file.getvalue()


def _render(page: Any, dpi: float) -> "Image":
    import pypdfium2

    # PdfPage.render rounds sizes up, which would make 825.0001 pixels 826.
    width, height = (max(1, round(side * dpi / 72)) for side in page.get_size())
    bitmap = pypdfium2.PdfBitmap.new_native(width, height, pypdfium2.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0)
    image: Image = bitmap.to_pil()
    return image
