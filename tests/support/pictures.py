"""Saving the manual's pictures."""

from PIL import Image

from generator.drawing.picture import Picture, put
from generator.drawing.png import rasterise
from generator.drawing.shapes import rect


def save_picture(path, picture, dpi):
    next(rasterise([picture], dpi)).save(path, optimize=True)


def save_pieces(path, pieces, gap, dpi=100):
    """Pictures of one size side by side, each on white."""
    width, height = pieces[0].width, pieces[0].height
    whole = len(pieces) * (width + gap) + gap, height + 2 * gap
    marks = [rect(0, 0, *whole, fill="#e9ebf0")]
    for number, piece in enumerate(pieces):
        left = gap + number * (width + gap)
        marks.append(rect(left, gap, width, height, fill="#ffffff"))
        marks.append(put(piece, left + width / 2, gap + height / 2))
    save_picture(path, Picture(*whole, tuple(marks)), dpi)


def row_of_pages(pages, width, gap):
    """Images of A4 pages side by side. Lengths are pixels."""
    height = round(width * 297 / 210)
    row = Image.new("RGB", (len(pages) * (width + gap) + gap, height + 2 * gap), "#d9dbe1")
    for number, page in enumerate(pages):
        row.paste(page.resize((width, height), Image.LANCZOS), (gap + number * (width + gap), gap))
    return row
