"""The HTML edition, in a real browser at the width of a phone."""

from generator.documents.rulebook.screen import to_html
from tests.support.browser import chromium
from tests.support.rulebook import book_of
from tests.support.scenario import built_in

MEASURE = """() => {
  const all = selector => [...document.querySelectorAll(selector)];
  const width = element => element.getBoundingClientRect().width;
  const seen = selector => all(selector).filter(width);
  const size = element => parseFloat(getComputedStyle(element).fontSize);
  const pointing = (selector, name) => all(selector).map(e => e.getAttribute(name).slice(1));
  const parts = [...pointing("a", "href"), ...pointing("use", "href")];
  return {
    width: document.documentElement.scrollWidth,
    smallest: Math.min(...all("main p, main li, .step figcaption").map(size)),
    narrowest: Math.min(...seen(":is(.step, .spread) svg[aria-label]").map(width)),
    maps: seen(".parts > :first-child").map(map => width(map) / map.viewBox.baseVal.width),
    twice: seen(".parts + svg").length,
    lost: parts.filter(id => !document.getElementById(id)),
    unnamed: all("main svg:not([aria-label], .parts > svg + svg)").length,
    fonts: [...new Set([...document.fonts].map(font => font.status))],
  };
}"""


def test_it_reads_well_on_a_phone_with_no_connection(tmp_path):
    file = tmp_path / "rulebook.html"
    file.write_text(to_html(book_of(built_in("sails"))), "utf-8")
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 320, "height": 640}, offline=True)
        asked = []
        page.on("request", lambda request: asked.append(request.url))
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
        found = page.evaluate(MEASURE)
        page.click("nav >> text=Quick reference")
        jumped = page.locator("#reference").bounding_box()["y"]
        page.click("a.up")
        returned = page.locator("nav").bounding_box()["y"]
    assert [url for url in asked if not url.startswith("data:")] == [file.as_uri()]
    assert found["width"] == 320, "nothing scrolls sideways"
    assert found["smallest"] >= 16 and found["narrowest"] > 250
    setup, *steps = found["maps"]
    assert setup * 70 > 270 and min(steps) * 34 > 270, "a map is as wide as the page allows"
    assert len(steps) > 8 and found["twice"] == 0
    assert found["lost"] == [] and found["unnamed"] == 0
    assert "loaded" in found["fonts"] and "error" not in found["fonts"]
    assert 0 <= round(jumped) < 40 and 0 <= round(returned) < 40
