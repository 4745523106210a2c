import struct
import zlib
from io import BytesIO

import PIL.Image
import pytest

from generator.drawing.art import ArtError, read_art
from generator.drawing.picture import Box
from generator.faces.files import locate
from generator.model.base import Origin
from tests.support.art import halves
from tests.support.mutations import mutated
from tests.support.system import installed_profile

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def saved(folder, image, name, **options):
    image.save(folder / name, **options)
    return read_art(folder / name)


def test_a_photo_is_turned_upright_by_its_exif(tmp_path):
    image = PIL.Image.new("RGB", (60, 40), RED)
    image.paste(BLUE, (0, 0, 60, 20))
    exif = PIL.Image.Exif()
    exif[0x0112] = 6
    art = saved(tmp_path, image, "a.jpg", exif=exif)
    assert (art.width, art.height) == (40, 60)
    left, right = halves(art)
    assert left + right == pytest.approx(RED + BLUE, abs=6)


@pytest.mark.parametrize(
    ("mode", "color", "name", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "a.jpg", RED),
        ("I;16", 0x8080, "a.png", (128, 128, 128)),
        ("LA", (0, 0), "a.png", WHITE),
        ("1", 0, "a.png", (0, 0, 0)),
    ],
)
def test_every_kind_of_pixel_keeps_its_colour(tmp_path, mode, color, name, seen):
    art = saved(tmp_path, PIL.Image.new(mode, (20, 20), color), name)
    assert halves(art)[0] == pytest.approx(seen, abs=4)


@pytest.mark.parametrize(
    ("mode", "color", "profile", "name", "seen"),
    [
        ("CMYK", (255, 0, 0, 0), "default_cmyk.icc", "a.jpg", (0, 176, 239)),
        ("RGB", (160, 100, 60), "a98.icc", "a.jpg", (180, 100, 55)),
        ("P", (160, 100, 60), "a98.icc", "a.png", (180, 100, 55)),
        ("RGBA", (160, 100, 60, 128), "a98.icc", "a.png", (217, 177, 155)),
        ("L", 128, "ps_gray.icc", "a.png", (188, 188, 188)),
        ("RGB", (160, 100, 60), "default_cmyk.icc", "a.png", (160, 100, 60)),
        ("RGB", (160, 100, 60), None, "a.png", (160, 100, 60)),
    ],
)
def test_a_colour_profile_is_followed_unless_it_is_wrong_or_damaged(
    tmp_path, mode, color, profile, name, seen
):
    data = installed_profile(profile) if profile else b"damaged"
    art = saved(tmp_path, PIL.Image.new(mode, (20, 20), color), name, icc_profile=data)
    assert halves(art)[0] == pytest.approx(seen, abs=3)


def test_oversized_art_is_scaled_down_but_stays_sharp(tmp_path):
    art = saved(tmp_path, PIL.Image.new("RGB", (3000, 1500), RED), "a.jpg")
    assert art.width == 2 * art.height < 1500
    assert art.dpi(Box(0, 0, 70, 70)) > 300


def test_an_image_over_the_limit_is_refused_by_its_header(tmp_path):
    file = BytesIO()
    PIL.Image.new("1", (1, 1)).save(file, "png")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", 10_001, 10_000) + data[24:29]
    (tmp_path / "a.png").write_bytes(
        data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:]
    )
    with pytest.raises(ArtError, match="100 megapixels"):
        read_art(tmp_path / "a.png")


@pytest.mark.parametrize("lenient", [False, True], ids=["alone", "after WeasyPrint"])
def test_a_cut_off_image_and_another_format_are_refused(tmp_path, monkeypatch, lenient):
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", lenient)
    file = BytesIO()
    PIL.Image.radial_gradient("L").save(file, "png")
    (tmp_path / "a.png").write_bytes(file.getvalue()[: file.tell() // 2])
    with pytest.raises(ArtError, match="damaged"):
        read_art(tmp_path / "a.png")
    with pytest.raises(ArtError, match="not a PNG"):
        saved(tmp_path, PIL.Image.new("RGB", (2, 2)), "b.png", format="bmp")


@pytest.mark.parametrize("name", ["a.webp", "a.gif", "a.tiff"])
def test_other_formats_are_read_with_what_is_see_through(tmp_path, name):
    image = PIL.Image.new("RGBA", (20, 20), (0, 0, 255, 0))
    image.paste((*RED, 255), (0, 0, 10, 20))
    left, right = halves(saved(tmp_path, image, name))
    assert left + right == pytest.approx(RED + WHITE, abs=6)


@pytest.mark.parametrize(("saved_as", "typed"), [("cafe\u0301", "caf\xe9"), ("\xe9", "E\u0301")])
def test_a_file_is_found_however_its_accents_are_stored(tmp_path, saved_as, typed):
    (tmp_path / f"{saved_as}.svg").touch()
    assert locate(f"{typed}.svg", Origin(tmp_path, tmp_path)).samefile(tmp_path / f"{saved_as}.svg")


@pytest.mark.parametrize("format", ["png", "jpeg", "webp", "gif", "tiff"])
def test_a_mutated_image_is_read_or_refused(tmp_path, format):
    PIL.Image.radial_gradient("L").resize((8, 8)).convert("RGB").save(file := BytesIO(), format)
    found = set()
    for seed in range(150):
        (path := tmp_path / str(seed)).write_bytes(mutated(file.getvalue(), seed))
        try:
            found.add(read_art(path).is_bitmap)
        except ArtError:
            found.add(False)
    assert found == {True, False}
