"""Art in pixels, made upright, sRGB and no larger than print needs."""

import warnings
from contextlib import suppress
from functools import lru_cache
from io import BytesIO

import PIL.Image
import PIL.ImageFile
import PIL.ImageOps
from PIL import ImageCms

from generator.drawing.art import ArtError
from generator.drawing.picture import Bitmap

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF")
MAX_PIXELS = 100_000_000
LONGEST_SIDE = 1200
"""Pixels: over 300 dpi on the art of any card, and on a tile of up to 100 mm."""


def read_bitmap(data: bytes) -> Bitmap:
    # Importing WeasyPrint tells Pillow to accept a file that is cut off.
    lenient, PIL.ImageFile.LOAD_TRUNCATED_IMAGES = PIL.ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        # Pillow's own limit is lower, and odd EXIF is harmless.
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise PIL.Image.DecompressionBombError
            return _prepared(image)
    except PIL.Image.DecompressionBombError as error:
        raise ArtError("it is over the limit of 100 megapixels", "scale it down") from error
    except PIL.UnidentifiedImageError as error:
        message = "it is not a PNG, JPEG, WebP, GIF, TIFF or SVG"
        raise ArtError(message, "save it as one of those") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise ArtError("the image is damaged", "open it and save it again") from error
    finally:
        PIL.ImageFile.LOAD_TRUNCATED_IMAGES = lenient


@lru_cache(maxsize=64)
def faded(bitmap: Bitmap, strength: float, grey: bool) -> Bitmap:
    """The image with only `strength` of its ink, and perhaps none of its colour."""
    image: PIL.Image.Image = PIL.Image.open(BytesIO(bitmap.data))
    if grey:
        image = image.convert("LA" if "A" in image.mode else "L")
    paler = [round(255 - (255 - level) * strength) for level in range(256)]
    table = [level for band in image.getbands() for level in (range(256) if band == "A" else paler)]
    return _encoded(image.point(table), photo=bitmap.format == "jpeg")


def filled(bitmap: Bitmap, color: str) -> Bitmap:
    """Its shape, in one colour."""
    image = PIL.Image.new("RGBA", bitmap.pixels, color)
    image.putalpha(_opened(bitmap).getchannel("A"))
    return _encoded(image, photo=False)


def brightest(bitmap: Bitmap) -> int:
    """The highest level of any channel, against black."""
    return max(max(band.tobytes()) for band in _opened(bitmap).convert("RGBa").split()[:3])


def _opened(bitmap: Bitmap) -> PIL.Image.Image:
    return PIL.Image.open(BytesIO(bitmap.data)).convert("RGBA")


def _prepared(image: PIL.Image.Image) -> Bitmap:
    photo = image.format not in ("PNG", "GIF") and not image.has_transparency_data
    image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257)  # 16 bits a pixel would be clipped to white
    profile, see_through = image.info.get("icc_profile"), image.has_transparency_data
    own = "L" if PIL.Image.getmodebase(image.mode) == "L" else "RGB"
    own = "CMYK" if image.mode == "CMYK" else own
    if image.mode != (mode := own + "A" * see_through):
        image = image.convert(mode)
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), PIL.Image.Resampling.LANCZOS)
    image = PIL.ImageOps.exif_transpose(image)
    colors = _in_srgb(image.convert(own), profile)
    if see_through:
        colors.putalpha(image.getchannel("A"))
    return _encoded(colors, photo)


def _in_srgb(image: PIL.Image.Image, profile: bytes | None) -> PIL.Image.Image:
    """As in a browser, a profile that is damaged, or is for another kind of image, is ignored."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode="RGB")
            return converted or image
    return image.convert("RGB")


def _encoded(image: PIL.Image.Image, photo: bool) -> Bitmap:
    file = BytesIO()
    image.info.clear()
    if photo:
        image.save(file, "jpeg", quality=92, subsampling=0)
    else:
        image.save(file, "png", compress_level=3)
    return Bitmap(file.getvalue(), "jpeg" if photo else "png", image.size)
