"""The two themes."""


class Theme:
    """Each colour is given for the dark theme, and then for the light one."""

    def __init__(self, is_light: bool) -> None:
        self.page = ("#11151f", "#edf0f7")[is_light]
        self.card = ("#1b2130", "#ffffff")[is_light]
        self.button = ("#283147", "#dde3f0")[is_light]
        self.hover = ("#354161", "#cbd5ea")[is_light]
        self.line = ("#323c55", "#d3daea")[is_light]
        self.text = ("#eef1f8", "#19213a")[is_light]
        self.muted = ("#a0abc4", "#55617f")[is_light]
        self.faint = ("#5f6a85", "#9aa4bd")[is_light]
        self.accent = ("#3566ee", "#2d5ce0")[is_light]
        self.accent_hover = ("#4a77f5", "#1f4bc7")[is_light]
        self.on_accent = ("#ffffff", "#ffffff")[is_light]
        self.focus = ("#9dbbff", "#14318c")[is_light]
        self.good = ("#56d69a", "#0f7d4c")[is_light]
        self.bad = ("#ff8f7d", "#c2371f")[is_light]
        self.board = ("#2b55d4", "#3566ee")[is_light]
        self.hole = ("#0e1730", "#e9eefb")[is_light]
        self.cover = ("#465681", "#a9b9de")[is_light]
        self.cover_hover = ("#586b9f", "#bfcceb")[is_light]
        self.uncovered = ("#1b2130", "#f8faff")[is_light]
        self.grout = ("#0b0e16", "#cfd7e9")[is_light]
        self.lit = ("#ffd23f", "#d98300")[is_light]
        self.flag = ("#ff7a6b", "#d01f28")[is_light]
        self.numbers = (
            "#7db1ff #5fd89b #ff8577 #c9a2ff #ffb454 #4fd8dd #ff9ad5 #c4ccdf",
            "#1d55d6 #12803f #d02c20 #5b2bb5 #96430a #08808a #19213a #66708a",
        )[is_light].split()
        """For 1 to 8."""


THEMES = {"dark": Theme(is_light=False), "light": Theme(is_light=True)}
