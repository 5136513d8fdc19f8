"""The arcade's screens, links and files, with a session in the browser's worker."""

import re

from playwright.sync_api import expect

from benchmarks import site_workload as work
from tests.browser.driver import SMALL_PHONE, Tab
from tests.browser.tour import HUMANS, unseeded_tour
from tests.command import records, run_here, typed


def test_games_reviews_lessons_puzzles_and_links_all_open(visit):
    tab = visit()
    assert len([*unseeded_tour(tab)]) > 20
    tab.go("learn")
    tab.fill_in({"Game": "Minesweeper"})
    tab.use(re.compile("Reduced patterns"), "Try it", "Show the move")
    tab.sees("This is the move")


def test_clicks_are_answered_during_a_search_and_leaving_stops_it(visit):
    tab = visit()
    levels = {f"{seat} level": "Level 10 · perfect" for seat in ("First", "Second")}
    tab.start("connect", {"Columns": "12", "Rows": "12", "First seat": "Level", **levels})
    tab.use("Values")  # Its search would run for 15 seconds, under those of the players.
    expect(tab.page.locator("main")).to_have_attribute("data-thinking", "true")
    tab.use("Pause")
    tab.sees("Paused")
    assert tab.page.locator("main").get_attribute("data-thinking") == "true"
    tab.use("Menu")
    tab.is_on("menu")
    assert work.run_in_worker(tab.page, work.jobs_in_hand) == 0


def copied_link(tab, button):
    tab.page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text }")
    tab.use(button)
    tab.sees("Copied")
    return tab.page.evaluate("copied")


def test_two_phones_play_by_sending_links(chromium, host):
    with chromium.new_context(**SMALL_PHONE) as hers, chromium.new_context(**SMALL_PHONE) as his:
        ann = Tab(hers, host.url, SMALL_PHONE)
        ann.use(re.compile("^Play by link"), "Play")
        ann.drop("4")
        ben = Tab(his, copied_link(ann, "Copy the link"), SMALL_PHONE)
        ben.drop("3")
        ann.page.goto(copied_link(ben, "Copy the link"))
        ann.drop("3")
        expect(ann.column(3)).to_have_accessible_name("Column 3. yellow, red")
        ben.page.goto(f"{host.url}#turn?pos={'4' * 100_000}")
        ben.sees("past the limit of 5,000 characters")
        assert ann.faults == ben.faults == []


def test_a_history_goes_to_the_installed_program_and_back_with_nothing_doubled(visit, tmp_path):
    typed("hanoi play --disks 1", "A C", "n")
    tab, export = visit(), tmp_path / "export"
    tab.start("connect", HUMANS)
    tab.drop("1212121")
    tab.go("history")
    with tab.page.expect_download() as download:
        tab.use("Export")
    assert run_here("history --import", download.value.path()).stdout == "Added 1 game.\n"
    assert [game["game"] for game in records(run_here("history --json"))] == ["connect", "hanoi"]

    run_here("history --export", export)
    tab.choose_file("Import", "export", export.read_bytes())
    tab.sees("Added 1 game, skipped 1")
    tab.page.reload()
    expect(tab.page.locator("main .rows > li")).to_have_count(2)
    tab.choose_file("Open a replay", "game.avf", b"anything")
    tab.sees("needs the installed program")
