"""The manual's examples run, its links lead somewhere, and the README's figures are the manual's."""

import doctest
import re
from collections import Counter

import pytest

from hearts_edu.lab.catalogue import catalogue
from scripts.run_notebooks import REPOSITORY

PAGES = [REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md"))]
FIGURES = "docs/reference/figures.md"


def read(page):
    return page.read_text(encoding="utf-8")


def sections(page):
    """The text under each heading, up to the next, by the heading's anchor."""
    _, *parts = re.split(r"(?m)^#+ (.*)", read(page))
    anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in parts[::2]]
    return dict(zip(anchors, parts[1::2], strict=True))


def numbers(text):
    """Each number, with its margin if it has one."""
    return set(re.findall(r"\d+(?:[.,]\d+)*(?: ± [\d.,]*\d)?", " ".join(text.split())))


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in read(page)], ids=lambda page: page.name)
def test_the_examples_on_a_page_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(re.findall(r"```python\n(>>>.*?)```", read(page), re.DOTALL))
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.NORMALIZE_WHITESPACE).run(examples)
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_on_a_page_leads_to_a_file_and_a_heading(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", read(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in sections(target), f"{name}#{anchor}"


def test_the_readme_lists_every_page():
    assert all(f"({page.relative_to(REPOSITORY).as_posix()})" in read(PAGES[0]) for page in PAGES[1:])


HEADLINES = re.split(r"(?m)^- ", sections(PAGES[0])["measured"].strip().split("\n\n")[0])[1:]


@pytest.mark.parametrize("headline", HEADLINES, ids=lambda headline: headline.split("]")[0].strip("*["))
def test_a_headline_figure_is_in_the_section_that_it_links_to(headline):
    (anchor,) = re.findall(rf"\({FIGURES}#([\w-]+)\)", headline)
    said = numbers(headline)
    assert said
    assert said <= numbers(sections(REPOSITORY / FIGURES)[anchor])


def test_the_figures_count_the_verdicts_as_the_catalogue_does():
    rows = re.findall(r"(?m)^\| (.+?) \| (\d+) \|$", sections(REPOSITORY / FIGURES)["the-advice"])
    assert {verdict: int(count) for verdict, count in rows} == Counter(
        claim.verdict for claim in catalogue().values()
    )
