import pytest
from playwright.sync_api import expect

from tests.support.browser import chromium
from tests.support.content import save
from tests.support.preview import previewing

CARDS = """\
- {deck: vehicle, name: Nitro, do: [{move: 2}]}
- {deck: health, name: Eyes Shut, text: Keep your eyes **shut**.}
"""
PIXELS_PER_MM = 96 / 25.4
expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def deck(tmp_path):
    return save(tmp_path / "ideas.yaml", CARDS)


@pytest.fixture
def page(browser, deck):
    """The page of a running preview. It may ask for nothing elsewhere, and log no complaint."""
    with previewing(deck) as url, browser.new_page() as page:
        strays = []
        page.on("request", lambda r: r.url.startswith((url, "data:")) or strays.append(r.url))
        page.on("console", lambda message: strays.append(message.text))
        page.on("pageerror", lambda error: strays.append(error))
        page.goto(url)
        yield page
        assert strays == []


def card(page, id):
    return page.locator(f"article[data-id='{id}']")


def test_faces_are_at_true_size_and_the_filter_outlasts_a_save(page, deck):
    box = card(page, "nitro").locator("svg").bounding_box()
    size = box["width"] / PIXELS_PER_MM, box["height"] / PIXELS_PER_MM
    assert size == pytest.approx((63, 88), abs=0.05)

    page.get_by_role("button", name="Health").click()
    expect(card(page, "nitro")).to_be_hidden()
    save(deck, CARDS.replace("Eyes Shut", "Blindfold").replace("Nitro", "Turbo"))
    expect(card(page, "blindfold")).to_be_visible()
    expect(card(page, "eyes-shut")).to_have_count(0)
    expect(card(page, "turbo")).to_be_hidden()
    page.get_by_role("button", name="All").click()
    expect(card(page, "turbo")).to_be_visible()


def test_a_mistake_is_shown_and_the_last_good_view_is_kept(page, deck):
    expect(page.locator("#status")).to_have_text("No problems")

    save(deck, CARDS.replace("move: 2", "mvoe: 2"))
    expect(card(page, "nitro").locator(".problem")).to_contain_text("did you mean 'move'?")
    expect(card(page, "nitro").locator("svg")).to_contain_text("2 tiles")
    expect(card(page, "eyes-shut").locator(".problem")).to_have_count(0)

    save(deck, "- {name: Half a li")
    expect(page.locator("#general")).to_contain_text("ideas.yaml, line 1")
    expect(page.locator("#stale")).to_be_visible()
    expect(page.locator("article svg")).to_have_count(2)

    deck.unlink()
    expect(page.locator("#general")).to_contain_text("there is no game, folder or file")
    expect(page.locator("article svg")).to_have_count(2)

    save(deck, CARDS.replace("move: 2", "move: 3"))
    expect(card(page, "nitro").locator("svg")).to_contain_text("3 tiles")
    expect(page.locator(".problem, #stale")).to_have_count(0)


def test_art_in_a_new_folder_is_watched_and_text_stays_text(page, deck):
    hostile = "<img src=x onerror=alert(1)>"
    save(deck, f"- {{deck: action, id: a, name: '<b>A</b>', text: '{hostile}', art: art/a.svg}}")
    expect(card(page, "a").locator(".problem.error")).to_contain_text("art/a.svg")
    for color in ("#123456", "#654321"):
        svg = f'<svg viewBox="0 0 9 9"><circle cx="4" cy="4" r="4" fill="{color}"/></svg>'
        save(deck.parent / "art" / "a.svg", svg)
        expect(page.locator(f"[fill='{color}']")).to_have_count(1)
    expect(card(page, "a").locator("figcaption")).to_contain_text("<b>A</b>")
    expect(card(page, "a").locator("svg")).to_contain_text("<img src=x")
    expect(page.locator("img, figure b, .problem :is(pre, mark) b")).to_have_count(0)


def test_a_search_finds_names_and_text_and_outlasts_a_save(page, deck):
    page.get_by_role("searchbox").fill("SHÚT keep")
    expect(page.locator("article:visible")).to_have_count(1)
    save(deck, CARDS + "- {deck: time, name: Keep It Shut}")
    expect(page.locator("article:visible")).to_have_count(2)
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.get_by_role("searchbox").fill("zebra")
    expect(page.get_by_text("Nothing matches")).to_be_visible()


def test_a_card_is_shown_large_with_its_back_and_follows_its_layout(page, deck):
    card(page, "nitro").locator("figure").click()
    front, back = page.locator("dialog svg").all()
    assert front.bounding_box()["height"] > 1.5 * 88 * PIXELS_PER_MM
    assert back.bounding_box()["x"] > front.bounding_box()["x"]
    expect(page.locator("dialog :is(.trim, .safe, .box)")).to_have_count(0)

    page.get_by_label("Trim and safe lines").check()
    page.get_by_label("Boxes").check()
    expect(front).to_have_attribute("viewBox", "-3 -3 69 94")
    expect(front.locator(".safe")).to_have_attribute("width", "57")
    layout = (
        "standard: {extends: standard, boxes: {seal: {fill: red, top: 20, width: 12, height: 7}}}"
    )
    save(deck.parent / "layouts.yaml", layout)
    expect(front.locator(".guides")).to_contain_text("seal")
    expect(front.locator(".box").last).to_have_attribute("y", "23")

    save(deck.parent / "layouts.yaml", layout.replace("fill", "flil"))
    expect(page.locator("dialog .problem")).to_contain_text("did you mean 'fill'?")
    page.keyboard.press("ArrowRight")
    expect(page.locator("dialog h2")).to_contain_text("Eyes Shut")
    page.keyboard.press("Escape")
    expect(page.locator("dialog")).to_be_hidden()


def test_in_a_zoomed_window_the_header_is_slim_and_an_error_is_in_sight(page, deck):
    page.set_viewport_size({"width": 640, "height": 340})
    assert page.locator("header").bounding_box()["height"] < 340 / 6
    save(deck, CARDS + "- {deck: time, name: Late, do: [{mvoe: 1}]}")
    expect(page.locator("#first-error")).to_contain_text("ideas.yaml, line 3")
    expect(page.locator("#first-error")).to_be_in_viewport(ratio=1)
    expect(card(page, "late")).not_to_be_in_viewport()
    page.locator("#first-error").click()
    expect(card(page, "late").locator(".problem")).to_be_in_viewport()

    save(deck, "- {name: Half a li")
    expect(page.locator("#stale")).to_be_in_viewport()
    expect(page.locator("article:visible")).to_have_count(3)
