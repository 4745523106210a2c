"""The picture of docs/rulebook.md."""

import PIL.Image

from tests.support.rulebook import printed

GAP, PER_MM = 14, 2.4


def draw(folder):
    pdf = printed("trains").pdf
    cover, pages = pdf.image(1, 2 * PER_MM), [pdf.image(page, PER_MM) for page in range(2, 6)]
    width, height = pages[0].size
    cover = cover.resize((2 * width + GAP, 2 * height + GAP), PIL.Image.Resampling.LANCZOS)
    whole = PIL.Image.new("RGB", (4 * width + 5 * GAP, 2 * height + 3 * GAP), "#e9ebf0")
    whole.paste(cover, (GAP, GAP))
    for place, page in enumerate(pages):
        row, column = divmod(place, 2)
        whole.paste(page, (GAP + (column + 2) * (width + GAP), GAP + row * (height + GAP)))
    whole.quantize(256, dither=PIL.Image.Dither.NONE).save(folder / "rulebook.png", optimize=True)
