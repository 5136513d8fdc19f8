"""Sheets as Chromium prints them, and files that need nothing else."""

import io
import re

import pytest
from pypdf import PdfReader

from tests.browser.driver import PHONE, Tab
from tests.command import run_here
from tests.mosaic.test_pictures import ELL, Image, image_of, saved

SHEETS = [
    "connect --count 14",
    "mines --count 9",
    "mines --level expert --count 3",
    "mosaic --count 7 --size 15x15",
    "mosaic --count 2 --size 20x60",
    "hanoi --count 12 --disks 6",
]


@pytest.mark.parametrize("sheet", SHEETS)
def test_no_puzzle_is_cut_by_a_page_break(sheet, browser, tmp_path):
    file = tmp_path / "a.html"
    assert run_here(f"print {sheet} --seed 1 --output", file).returncode == 0
    page = browser.new_page()
    page.goto(file.as_uri())
    # A word at each corner of a figure tells which page that corner is on.
    page.evaluate("""document.querySelectorAll("figure").forEach((figure, n) => {
        figure.style.position = "relative";
        for (const corner of ["top: 0; left: 0", "bottom: 0; right: 0"]) {
            figure.innerHTML += `<small style="position: absolute; ${corner}">[${n}]</small>`;
        }
    })""")
    count = page.locator("figure").count()
    for paper in ("A4", "Letter"):
        pages = [own.extract_text() for own in PdfReader(io.BytesIO(page.pdf(format=paper))).pages]
        marks = [re.findall(r"\[(\d+)\]", text) for text in pages]
        assert all(found and found.count(n) == 2 for found in marks for n in found)
        assert all(marks)
        assert sum(map(len, marks)) == 2 * count
        assert not any("Puzzle " in text and "Answer" in text for text in pages)
    page.close()


def test_an_exported_review_steps_by_its_keys_and_with_no_script(browser, tmp_path):
    run_here("connect review --output", file := tmp_path / "a.html", "Ann vs Ben: 4141424")
    for has_script in (True, False):
        page = browser.new_page(java_script_enabled=has_script)
        page.goto(file.as_uri())
        page.get_by_role("link", name="End").click()
        page.keyboard.press("ArrowLeft") if has_script else page.get_by_role(
            "link", name="Back"
        ).click()
        assert page.get_by_role("heading", level=2).inner_text() == "Move 6, Ben: column 2"
        page.close()


def test_the_browser_turns_a_photograph_and_refuses_a_huge_one(browser, served):
    (exif := Image.Exif())[0x0112] = 6
    tab = Tab(browser, f"{served.link}", PHONE)
    tab.go("pictures")
    tab.choose_file("Open a picture", "huge.png", saved(Image.new("1", (9000, 9000))))
    tab.sees("limit of 80 million pixels")
    photograph = saved(image_of(ELL, 400).rotate(90, expand=True), "JPEG", exif=exif)
    tab.choose_file("Open a picture", "ell.jpg", photograph)
    tab.sees("25x12")
    tab.use("Play")
    tab.sees("25x12, a picture, easy logic")
    assert tab.faults == []
