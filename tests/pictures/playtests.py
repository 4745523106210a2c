"""The top of a playtest's report, with a verdict on two new cards."""

import tempfile
from pathlib import Path

from tests.support.browser import chromium
from tests.support.cli import run

IDEAS = """
deck: vehicle
cards:
  - {name: Nitro, count: 4, icon: fire, do: [{move: 3}, {damage: 1}]}
  - {name: Handbrake Turn, count: 4, icon: car-brake-parking, do: [{turn: any}]}
"""


def draw(folder):
    with tempfile.TemporaryDirectory() as work, chromium() as browser:
        Path(work, "ideas.yaml").write_text(IDEAS)
        run("playtest", "cars", "--add", "ideas.yaml", "--games", 100, "--seed", 1, cwd=work)
        page = browser.new_page(viewport={"width": 1060, "height": 1400})
        page.goto(Path(work, "output/cars/playtest.html").as_uri())
        page.screenshot(path=folder / "playtests-report.png")
