"""Using the page as a person does, in the Chromium that is on the PATH."""

import contextlib
import math
import os
import re
import shutil
import time

from playwright.sync_api import BrowserContext, expect, sync_playwright

from tests.command import records, run_here

DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}
SHORT_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
TURNED = PHONE | {"viewport": {"width": 640, "height": 360}}
TABLET = PHONE | {"viewport": {"width": 768, "height": 1024}}

_DOUBLE_TAP_SECONDS, _DOUBLE_TAP_PIXELS = 0.5, 30
_MIDDLE_ONCE_IN_VIEW = """(control) => {
    control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
FLAGS = ["--disable-quic", "--disable-gpu", "--no-proxy-server"]


def chromium_path():
    """The headless shell has no window to build, so a new page costs it a third as much."""
    found = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    path = os.environ.get("CHROMIUM") or found
    assert path, "these tests need Chromium on the PATH, or named by CHROMIUM"
    return path


def launch(playwright, path=None):
    expect.set_options(timeout=30_000)
    return playwright.chromium.launch(executable_path=path or chromium_path(), args=FLAGS)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        yield launch(playwright)


class Tab:
    """A page in a browser of its own, or in the context that is given as `browser`.

    `faults` are its errors, and what its policy has blocked.
    """

    def __init__(self, browser, link, device=DESKTOP, **options):
        is_shared = isinstance(browser, BrowserContext)
        context = browser if is_shared else browser.new_context(**device, **options)
        self.page = page = context.new_page()
        self.is_touched, self.faults = "has_touch" in device, []
        self._last_tap, self._last_drop = ((0, 0), -math.inf), ("", -math.inf)
        self._devtools, self._hand_time = page.context.new_cdp_session(page), -math.inf
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("console", self._hear)
        self.response = page.goto(link)
        if is_shared:  # On a first visit, the static site reloads itself before it shows anything.
            page.locator("#screen main").wait_for()

    def _hear(self, message):
        is_network = re.search("WebSocket connection|Failed to load resource", message.text)
        if message.type == "error" and not is_network:
            self.faults.append(message.text)

    def control(self, name):
        """A button or a link, by the whole of its name or a pattern."""
        button, link = (self.page.get_by_role(r, name=name, exact=True) for r in ("button", "link"))
        return button.or_(link).first

    def use(self, *controls):
        for control in controls:
            control = self.control(control) if isinstance(control, str | re.Pattern) else control
            self._tap(control) if self.is_touched else control.click()

    def _tap(self, control):
        """Two quick taps in one place are a double tap, which a new screen rightly ignores."""
        (place, when), point = self._last_tap, control.evaluate(_MIDDLE_ONCE_IN_VIEW)
        if math.dist(place, point) < _DOUBLE_TAP_PIXELS:
            time.sleep(max(0, when + _DOUBLE_TAP_SECONDS - time.monotonic()))
        control.tap()
        self._last_tap = point, time.monotonic()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def sees(self, text):
        expect(
            self.page.locator("main, dialog[open], .notices").filter(has_text=text).first
        ).to_be_attached()

    def hears(self, text):
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def is_on(self, screen):
        expect(self.page.locator(f"main.{screen}")).to_be_visible()

    def fill_in(self, choices):
        for label, words in choices.items():
            field = self.page.get_by_label(label, exact=True)
            if field.get_attribute("role") == "radiogroup":
                self.use(field.get_by_label(words, exact=True))
            elif field.get_attribute("type") == "text":
                field.fill(words)
            else:
                field.select_option(label=words)

    def go(self, place):
        self.page.evaluate("place => { location.hash = place }", place)

    def set_up(self, kind, choices=()):
        self.go("")
        self.is_on("menu")
        self.use(self.page.locator(f'a[href="#new/{kind}"]'))
        self.fill_in(dict(choices))

    def start(self, kind, choices=()):
        self.set_up(kind, choices)
        self.use("Play")
        self.is_on("table")

    def paste(self, text):
        self.go("")
        self.is_on("menu")
        self.use("Paste moves")
        self.page.locator("textarea").fill(text)
        self.use(self.page.locator("dialog").get_by_role("button", name="Open"))

    def choose_file(self, button, name, content):
        with self.page.expect_file_chooser() as chooser:
            self.use(button)
        chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})

    def invite(self, choices=()):
        """It gives the link."""
        self.set_up("friend", {"Your name": "Ann", **dict(choices)})
        self.use("Invite")
        return self.page.locator("#link").input_value()

    def join(self, name):
        self.page.get_by_label("Your name").fill(name)
        self.use("Take the seat")
        self.is_on("duel")

    def column(self, number):
        return self.control(re.compile(rf"^Column {number}\b"))

    def cell(self, x, y):
        return self.page.get_by_label(f"Column {x + 1}, row {y + 1}:")

    def peg(self, name):
        return self.control(re.compile(f"^Peg {name}"))

    @contextlib.contextmanager
    def moving(self):
        """What is done inside changes the board."""
        table = self.page.locator("main.table")
        before = table.get_attribute("data-position")
        yield
        expect(table).not_to_have_attribute("data-position", before)

    def drop(self, moves):
        """Two quick clicks on one column would be a double click, which drops one disc."""
        for move in moves:
            expect(self.column(move)).to_be_enabled()
            if move == self._last_drop[0]:
                time.sleep(max(0, self._last_drop[1] + _DOUBLE_TAP_SECONDS - time.monotonic()))
            with self.moving():
                self.use(self.column(move))
            self._last_drop = move, time.monotonic()

    def think(self):
        expect(self.page.locator("main.table")).to_have_attribute("data-thinking", "false")

    def _input(self, device, kind, seconds, **fields):
        """Send an event that is stamped so long after the last, however busy the machine is."""
        self._hand_time = time.time() if self._hand_time < 0 else self._hand_time + seconds
        event = {"type": kind, "timestamp": self._hand_time, **fields}
        self._devtools.send(f"Input.dispatch{device}Event", event)

    def touch(self, *frames, hold=0, after=1000):
        """Each frame is a list with a point for each finger, or the milliseconds of a rest.

        The touch begins `after` so many milliseconds since the last one, and rests for `hold`
        before it ends. A rest also takes real time, so that the page's timers get their chance.
        """
        fingers, pause = 0, after
        for frame in (*frames, hold, []):
            if isinstance(frame, int):
                self.page.wait_for_timeout(frame)
                pause += frame
                continue
            kind = "touchStart" if len(frame) > fingers else "touchMove" if frame else "touchEnd"
            points = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(frame)]
            self._input("Touch", kind, pause / 1000, touchPoints=points)
            fingers, pause = len(frame), 16

    def click_at(self, *way, count=1, after=1000):
        """Press the mouse at the first point, and release it at the last. `count` is 2 for the
        second click of a double one."""
        events = [("mousePressed", way[0]), *(("mouseMoved", point) for point in way[1:])]
        for kind, (x, y) in (*events, ("mouseReleased", way[-1])):
            seconds = after / 1000 if kind == "mousePressed" else 0.016
            self._input("Mouse", kind, seconds, x=x, y=y, button="left", clickCount=count)

    def press_long(self, control):
        self.touch([middle_of(control)], hold=450)

    def drag(self, start, end):
        way = between(middle_of(start), middle_of(end))
        if self.is_touched:
            self.touch(*([point] for point in way), hold=150)
        else:
            self.click_at(*way)


def saved_moves():
    """The moves of each saved game, the last one played first."""
    return [game["moves"] for game in records(run_here("history --json"))]


def between(start, end, steps=6):
    (x, y), (to_x, to_y) = start, end
    return [(x + (to_x - x) * n / steps, y + (to_y - y) * n / steps) for n in range(steps + 1)]


def middle_of(control):
    control.wait_for()
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
