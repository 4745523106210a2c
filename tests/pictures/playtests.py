"""The top of a comparison's report."""

import re
import tempfile
from pathlib import Path

from tests.support.browser import chromium
from tests.support.cli import run
from tests.support.pages import ROOT


def draw(folder):
    manual = (ROOT / "docs" / "playtests.md").read_text("utf-8")
    trade = re.search(r'title="glide.yaml"\n(.*?)```', manual, re.S)[1]
    with tempfile.TemporaryDirectory() as work, chromium() as browser:
        Path(work, "glide.yaml").write_text(trade)
        run("compare", "spaceships", "--add", "glide.yaml", "--games", 330, "--seed", 1, cwd=work)
        page = browser.new_page(viewport={"width": 1060, "height": 1100})
        page.goto(Path(work, "output/spaceships/compare.html").as_uri())
        page.screenshot(path=folder / "playtests-report.png")
