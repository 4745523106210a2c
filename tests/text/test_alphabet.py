import pytest

from generator.text.alphabet import alphabetical


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("pl", ["Las", "Lupa", "Łąka", "Łódź", "Most", "Zamek", "Źródło", "Żagiel"]),
        ("es", ["Nube", "Ñu", "Río", "Ritmo"]),
        ("de", ["Ärger", "Auto", "Öl", "Ort"]),
    ],
)
def test_names_are_sorted_by_their_alphabet(language, names):
    backward = names[::-1]
    assert sorted(backward, key=lambda name: alphabetical(name, language)) == names
