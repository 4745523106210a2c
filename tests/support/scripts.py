"""Sample text in scripts that must be shaped, each with a font of Debian's."""

from typing import NamedTuple

from generator.text.fonts import read_font, typeface
from tests.support.system import installed_font


class Sample(NamedTuple):
    file: str
    text: str
    runs: tuple[str, ...] = ()
    """Where it runs both ways: its parts, from left to right."""

    @property
    def path(self):
        return installed_font(self.file)

    @property
    def typeface(self):
        return typeface(read_font(self.path))


SAMPLES = {
    "thai": Sample("NotoSansThai-Regular.ttf", "เป่าปี่ ที่น้ำ ผู้ใหญ่"),
    "hindi": Sample("NotoSansDevanagari-Regular.ttf", "किताब क्षत्रिय स्थिति कार्ड"),
    "arabic": Sample("NotoNaskhArabic-Regular.ttf", "السَّلَام عليكم لا تتكلم أبدًا"),
    "hebrew": Sample("NotoSansHebrew-Regular.ttf", "שָׁלוֹם לכם"),
    "hebrew-first": Sample(
        "DejaVuSans.ttf",
        "קחו 12 קלפי Top Gear (מהר)!",
        (" (מהר)!", "Top Gear", " קלפי ", "12", "קחו "),
    ),
    "latin-first": Sample("DejaVuSans.ttf", "Say שלום לכם now.", ("Say ", "שלום לכם", " now.")),
    "yoruba": Sample("NotoSans-Regular.ttf", "Ẹ́ káàbọ̀"),
    "kerned": Sample("NotoSans-Regular.ttf", "AVATAR To office"),
}
