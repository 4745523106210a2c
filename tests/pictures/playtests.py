"""The top of a comparison's report."""

import tempfile
from pathlib import Path

from tests.support.browser import chromium
from tests.support.cli import run

TRADE = """
deck: vehicle
cards:
  - {extends: thrust, count: 12}
  - {name: Glide, count: 10, icon: feather, do: [{choose: [{move: 1}, {move: 2}]}]}
"""


def draw(folder):
    with tempfile.TemporaryDirectory() as work, chromium() as browser:
        Path(work, "glide.yaml").write_text(TRADE)
        run("compare", "spaceships", "--add", "glide.yaml", "--games", 330, "--seed", 1, cwd=work)
        page = browser.new_page(viewport={"width": 1060, "height": 1100})
        page.goto(Path(work, "output/spaceships/compare.html").as_uri())
        page.screenshot(path=folder / "playtests-report.png")
