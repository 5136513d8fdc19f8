"""Connect-N's coach, analysis board, puzzles and progress."""

import re

from playwright.sync_api import expect

from solvecade.connect import Board
from solvecade.connect.puzzles.puzzle import shipped
from solvecade.connect.shape import Shape
from tests.browser.driver import PHONE
from tests.browser.tour import HUMANS, LOST_GAME
from tests.command import wait_until

_LAST_CELL_OF_THE_COPIED_IMAGE = """async () => {
    const [item] = await navigator.clipboard.read();
    const image = await createImageBitmap(await item.getType("image/png"));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    return [...pen.getImageData(image.width * 0.94, image.height * 0.88, 1, 1).data];
}"""


def cells(tab):
    return tab.page.get_by_role("table", name="Cells")


def solve(tab):
    """It knows the puzzle by its board."""
    tab.sees("Find the best move")
    numbers = [
        {"red": 1, "yellow": 2}.get(words, 0)
        for words in cells(tab).locator("td").all_text_contents()[1:]
    ]
    board = Board.from_grid(numbers, width=7, height=6)
    discs = 42 - numbers.count(0)
    [puzzle] = (
        p for p in shipped(Shape()) if len(p.moves) == discs and Board.from_moves(p.moves) == board
    )
    for column in puzzle.solution[::2]:
        tab.drop([column + 1])
    tab.think()


def test_a_review_explains_shows_its_line_and_answers_a_retry(visit):
    tab = visit()
    tab.paste(f"{LOST_GAME}66")
    tab.sees("Move 25 of 34")
    tab.think()
    tab.sees("57%accuracy")
    tab.press("ArrowLeft", "Home", "ArrowDown")
    tab.sees("Move 1 of 34")
    tab.page.locator(".stage").hover()
    tab.page.mouse.wheel(0, 120)
    tab.sees("Move 2 of 34")
    tab.press("t")
    tab.hears("This threw the game")
    expect(cells(tab)).to_contain_text("rank 1")
    tab.use("Try plan")
    tab.is_on("exercise")
    tab.press("Escape")
    tab.is_on("review")
    tab.press("Home", "t", "t")
    tab.sees("left the course")
    tab.press("t")
    tab.sees("Move 25 of 34")
    tab.press("a")
    tab.is_on("exercise")
    tab.press("7")
    tab.hears("Column 7 lets Yellow win")
    tab.hears("Yellow: Column 7")
    tab.use("Try again")
    tab.drop("6")
    tab.use("Back to the review")
    tab.sees("Move 25 of 34")


def test_threats_a_warning_and_a_hint(visit):
    tab = visit(device=PHONE)
    tab.start("connect", HUMANS)
    tab.use("Warn", "Threats")
    tab.drop("12131")
    expect(cells(tab)).to_contain_text("red's threat even")
    tab.use(tab.column(4))
    tab.hears("Careful. Column 4 doesn't block column 1")
    expect(tab.column(4)).to_have_accessible_name("Column 4, empty")
    tab.use("Values", "Hint")
    tab.hears("Hint. Column 1")
    expect(tab.column(6)).to_have_accessible_name(re.compile("Loses in 1"))
    # Only a proved hint has a line, and this late in a game even a busy machine proves it in time.
    tab.paste(LOST_GAME[:19])
    tab.use("Hint", "Show me")
    tab.sees("Move 21 of")
    tab.use("Back")
    tab.is_on("duel")


def test_the_analysis_board_has_variations_links_an_editor_and_a_way_back(visit, served):
    tab = visit(permissions=["clipboard-read", "clipboard-write"])
    tab.go("explore?pos=445")
    tab.drop("5")
    tab.sees("lets Red win in 2 moves")
    tab.use("previous move")
    tab.drop("6")
    tab.use("Move 4: 5 instead")
    expect(tab.column(5)).to_have_accessible_name("Column 5. red, yellow")
    tab.use("More", "Set up a position")
    tab.is_on("exercise")
    tab.use("Clear", "Yellow")
    tab.drop("7")
    tab.use("Red to move")
    tab.is_on("review")
    tab.use("More", "Copy as a picture")
    tab.sees("Copied")
    red, _, blue, _ = tab.page.evaluate(_LAST_CELL_OF_THE_COPIED_IMAGE)
    assert red > 3 * blue
    tab.use("More", "Copy as a link")
    link = wait_until(
        lambda: (text := tab.page.evaluate("navigator.clipboard.readText()"))[0] == "h" and text
    )
    assert link == f"{served.url}#explore?pos={'......./' * 5}......X&first=yellow"
    tab.use("More", "2")
    tab.is_on("duel")
    tab.drop("1")
    tab.hears("easy: Column")
    tab.use("Back")
    expect(tab.column(1)).to_have_accessible_name("Column 1, empty")
    tab.page.goto(link)
    expect(tab.column(7)).to_have_accessible_name("Column 7. yellow")


def test_a_lesson_leads_to_a_puzzle_whose_result_is_drawn_in_the_progress(visit):
    tab = visit()
    tab.use("Learn", re.compile("Stacked threats"))
    tab.sees("one right above the other")
    tab.use("Try it")
    solve(tab)
    tab.go("progress")
    tab.sees("1 of 1 solved")
    expect(tab.page.locator(".trend").first.locator("circle")).to_have_count(2)
