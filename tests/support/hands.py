"""The same journey by touch on a phone, and by keyboard at a desk."""

from math import dist

import pytest

from tests.support.page import cell

by_touch_and_keyboard = pytest.mark.parametrize("arrive", ["touch", "keyboard"], indirect=True)
_LONGER_THAN_A_DOUBLE_TAP = 320


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class _Hands:
    def __init__(self, page):
        self.page = page

    def press(self, *names):
        for name in names:
            # A dialog's button comes after the one that opened it.
            self.use(self.page.get_by_role("button", name=name, exact=True).last)

    def resume(self, words):
        """Goes back to the game that the list describes in these words."""
        self.press("Games")
        self.use(self.page.locator("#game-list [aria-current]", has_text=words))

    def enter(self, label, text):
        field = self.page.get_by_label(label, exact=True)
        field.fill(text)
        field.press("Enter")


class Fingers(_Hands):
    _last = (-100, -100)

    def use(self, locator):
        locator.scroll_into_view_if_needed()
        self._pause_if_near(middle(locator))
        locator.tap()

    def select(self, first, *others):
        """Taps one cell, or drags through several."""
        points = [middle(cell(self.page, name)) for name in (first, *others)]
        self._pause_if_near(points[0])
        self.drag(points)

    draw = select

    def drag(self, points):
        devtools = self.page.context.new_cdp_session(self.page)
        kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
        for kind, (x, y) in zip(kinds, points, strict=True):
            touch = {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            devtools.send("Input.dispatchTouchEvent", touch)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        devtools.detach()

    def write(self, digits):
        self.press(*digits)

    def _pause_if_near(self, point):
        if dist(point, self._last) < 20:
            self.page.wait_for_timeout(_LONGER_THAN_A_DOUBLE_TAP)
        self._last = point


class Keys(_Hands):
    def use(self, locator):
        locator.wait_for()
        locator.press("Enter")

    def select(self, first, *others):
        self._move_to(first)
        for name in others:
            self._move_to(name, "Shift+")

    def draw(self, first, *others):
        self._move_to(first)
        self.page.keyboard.press("Space")
        for name in others:
            self._move_to(name, "Shift+")

    def write(self, digits):
        self.page.keyboard.type(digits)

    def _move_to(self, name, held=""):
        cursor = self.page.locator('[role="gridcell"][tabindex="0"]')
        cursor.focus()
        here = cursor.get_attribute("aria-label")
        down, across = (int(name[at]) - int(here[at]) for at in (1, 3))
        keys = ["Down"] * down + ["Up"] * -down + ["Right"] * across + ["Left"] * -across
        for key in keys:
            self.page.keyboard.press(f"{held}Arrow{key}")
