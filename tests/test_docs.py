"""The manual's commands work, and its links lead somewhere."""

import re

import pytest

from tests.support.pages import BLOCK, ROOT, follow

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WITH_COMMANDS = [
    page
    for page in PAGES
    if re.search(r"```sh\n[^`]*?^ *naivigation", page.read_text("utf-8"), re.M)
]


def prose(page):
    return BLOCK.sub("", page.read_text("utf-8"))


def anchors(page):
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", WITH_COMMANDS, ids=lambda page: page.name)
def test_the_commands_of_a_page_do_what_it_says(page, tmp_path):
    assert follow(page.read_text("utf-8"), tmp_path) > 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_and_pictures_of_a_page_exist(page):
    text = re.sub(r"`.+?`", "", prose(page))
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', text):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize(
    "text",
    [
        "```sh\nnaivigation validate nothing\n```",
        "```sh\nnaivigation --version  # exits 1\n```",
        "```sh\nnaivigation --version\n```\n```text output\nsomething else\n```",
    ],
)
def test_a_page_that_is_wrong_fails(text, tmp_path):
    with pytest.raises(AssertionError):
        follow(text, tmp_path)
