"""Every screen fits, can be read, and passes axe's checks in both themes."""

import io

import pygame
import pytest
from playwright.sync_api import expect

from tests.browser.driver import DESKTOP, PHONE, SHORT_PHONE, SMALL_PHONE
from tests.browser.tour import HUMANS, tour
from tests.command import ROOT

PHONES = PHONE, SHORT_PHONE, SMALL_PHONE

_AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
_SERIOUS_VIOLATIONS = """async (options) =>
    (await axe.run({ ...options, resultTypes: ["violations"] })).violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((n) => `${id}: ${n.target} ${n.any[0]?.message}`))"""
_FAULTS = """async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const [width, faults] = [document.documentElement.clientWidth, []];
    const note = (part, fault) => faults.push(`${part.textContent.slice(0, 30)}: ${fault}`);
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((part) =>
        part.checkVisibility({ opacityProperty: true }) && !part.closest(".unseen, .scroller"));
    const boxes = ":is(main, dialog) :is(.button, .segments, .card, .name), dialog";
    for (const part of shown(`${boxes}, main h1, .board > *`)) {
        const { left, right } = part.getBoundingClientRect();
        if (left < 0 || right > width) note(part, "is off the screen");
        const isCut = part.scrollWidth > part.clientWidth + 1 && !part.matches(".moves, .back");
        if (isCut && part.matches(boxes)) note(part, "is too wide for its box");
    }
    for (const part of shown(".table .name, .table .words, .table .notes, .table .notes > *")) {
        const hasMore = part.scrollHeight - part.scrollTop > part.clientHeight + 8;
        const hasASign = getComputedStyle(part, "::after").position === "sticky";
        if (hasMore !== hasASign) note(part, hasMore ? "is cut off" : "has a false sign");
    }
    for (const frame of shown(".stage .frame")) {
        const least = frame.viewBox.baseVal.width > 1000 ? 220 : 170;
        if (frame.clientWidth < least) note(frame, `a board of ${frame.clientWidth} px`);
    }
    return faults;
}"""


def faults_at_each_size(tab, devices=PHONES):
    faults = []
    for device in devices:
        tab.page.set_viewport_size(device["viewport"])
        faults += tab.page.evaluate(_FAULTS)
    return faults


def violations_in_each_theme(tab):
    """A theme changes only the colours."""
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(_AXE.read_text())
    violations = []
    for theme, options in ("dark", {}), ("light", {"runOnly": ["color-contrast"]}):
        tab.page.emulate_media(color_scheme=theme)
        violations += tab.page.evaluate(_SERIOUS_VIOLATIONS, options)[:4]
    return violations


def pixels_of(tab, box):
    picture = pygame.image.load(io.BytesIO(tab.page.screenshot(clip=box)))
    return pygame.surfarray.array3d(picture).astype(int)


@pytest.mark.parametrize("devices", [PHONES, [DESKTOP]], ids=["phones", "desktop"])
def test_every_screen_can_be_used_and_read(browser, served, devices):
    found = {
        name: faults_at_each_size(tab, devices) + violations_in_each_theme(tab)
        for name, tab in tour(browser, served, devices[-1], reduced_motion="reduce")
    }
    assert len(found) > 30
    assert not (faulty := {name: {*faults} for name, faults in found.items() if faults}), faulty


def test_the_goal_under_each_peg_can_be_read_whole(visit):
    tab = visit(device=SMALL_PHONE)
    for pegs, goal in ("3", "CCCCCCCCCCCB"), ("8", "HHHHHHABCDEF"):
        tab.start("hanoi", {"Pegs": pegs, "Goal": "Typed", "Goal state": goal})
        expect(tab.page.locator(".name small").last).to_contain_text("6, 5, 4, 3, 2, 1")
        assert faults_at_each_size(tab) == []


def test_a_name_with_a_stack_of_accents_is_clipped(visit):
    tab, name = visit(device=SMALL_PHONE), "Z" + "\u0301" * 29
    tab.start("connect", HUMANS | {"First name": name})
    tab.drop("1212121")
    for place, holder in (None, ".ending h2"), ("history", ".row .titled"), ("scores", "tbody th"):
        if place:
            tab.go(place)
        text = tab.page.locator(holder).filter(has_text=name[:1]).first
        text.wait_for()
        above = {"x": 0, "y": 0, "width": 320, "height": text.bounding_box()["y"] - 1}
        with_the_name = pixels_of(tab, above)
        text.evaluate("text => { text.style.visibility = 'hidden' }")
        # The edges of shapes come out a little differently each time that they are drawn.
        assert abs(pixels_of(tab, above) - with_the_name).max() < 80, holder
