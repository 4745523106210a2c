from generator.drawing.paths import path


def test_a_closed_path_is_the_same_with_or_without_its_closing_line():
    (subpath,) = path("M0 0 H4 V4 L0 0 Z").outline
    assert subpath.segments == ((4, 0), (4, 4))
    assert path("M0 0 H4 V4 Z").outline == (subpath,)
