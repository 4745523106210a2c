"""The Chromium that is on the PATH, driven by Playwright."""

import shutil
from contextlib import contextmanager

import pypdfium2
from playwright.sync_api import sync_playwright

from generator.drawing.svg import SvgWriter
from tests.support.system import require

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@contextmanager
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    require(path, "Chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


def in_chromium(picture, across):
    """Its SVG as Chromium prints it, drawn by the renderer that draws our own PDFs."""
    writer = SvgWriter()
    svg = writer.write(picture)
    with chromium() as browser:
        page = browser.new_page()
        page.set_content(
            f"<style>body{{margin:0}}svg{{display:block}}{writer.font_css()}</style>{svg}"
        )
        page.evaluate("document.fonts.ready")
        printed = page.pdf(width=f"{picture.width + 9}mm", height=f"{picture.height + 9}mm")
    scale = across / picture.width
    with pypdfium2.PdfDocument(printed) as pdf:
        image = pdf[0].render(scale=scale * 25.4 / 72).to_pil().convert("RGB")
    return image.crop((0, 0, across, round(picture.height * scale)))
