"""A card in each of four scripts. Needs Debian's fonts-noto-core."""

import shutil
import tempfile
from pathlib import Path

from generator.faces.pieces import face
from generator.faces.style import Style
from generator.loading import load
from tests.support.content import save_game
from tests.support.pictures import save_pieces
from tests.support.scripts import SAMPLES

CARDS = {
    "thai": ("เป่าปี่", "bugle", "ผู้เล่นทุกคนต้อง**เปิดไพ่**ที่อยู่ในมือ แล้วจั่วไพ่ 1 ใบ"),
    "hindi": ("प्रतीक्षा", "timer-sand", "हर खिलाड़ी **दो कार्ड** दिखाए, फिर अपनी बारी की प्रतीक्षा करे।"),
    "arabic": ("إلى الأمام", "arrow-up-bold", "تحرك **خطوتين** إلى الأمام، ثم اسحب 3 بطاقات."),
    "hebrew": ("קלף GPS", "map-marker", "קחו **2 קלפי** Turbo (או 3), ואל תדברו עם האחרים!"),
}


def draw(folder):
    faces = []
    with tempfile.TemporaryDirectory() as scratch:
        for script, (name, icon, text) in CARDS.items():
            cards = f"- {{id: {script}, name: {name}, icon: {icon}, text: '{text}'}}"
            home = save_game(Path(scratch, script), more="fonts: {regular: a.ttf}", action=cards)
            shutil.copy(SAMPLES[script].path, home / "a.ttf")
            game = load(home).game
            faces.append(face(game, next(it for it in game.cards() if it.id == script), Style()))
    save_pieces(folder / "fonts-scripts.png", faces, 3)
