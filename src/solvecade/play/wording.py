"""What the screens around the games say, in the window and the page alike."""

from solvecade.play.catalog import GAMES
from solvecade.play.options import ON_OFF, Option, choices_of
from solvecade.play.saving.records import Status
from solvecade.play.view import Remark

TAGLINE = "An arcade that plays and solves its own games"
PLACES = {
    "learn": "Learn",
    "scores": "Scores",
    "history": "History",
    "settings": "Settings",
    "help": "How to play",
}
NOTHING_TO_CONTINUE = "A game that you leave unfinished will wait here."

REFUSED, UNPLAYABLE, MAKING = "That can't be done", "That can't be played", "Making it…"
PASTE, MORE = "Paste moves", "More"
OPEN_A_REPLAY = "Open a replay"
PLAY_ON = "Play on from here, against level"
PUZZLES, START_PUZZLES, LESSONS = "Puzzles", "Solve puzzles", "Lessons"
ANALYSIS, PROGRESS = "Analysis board", "Progress"

SETTINGS = (
    Option("theme", "Theme", "dark", choices_of(["dark", "light"]), "The colours of every screen."),
    Option("animation", "Animation", True, ON_OFF, "With it off, each move appears at once."),
    Option("sound", "Sound", True, ON_OFF, "A short note for each move, and for a game's end."),
)
KEYS_EVERYWHERE = {"Tab": "Go to the next control", "Enter": "Use it", "Esc": "Go back"}

NO_GAMES = Remark("No games to show", "Every game is saved here as you play it.")

NO_SCORES = Remark(
    "No scores yet", "Each game that is played from the start, with no help, is counted here."
)
SCORE_HEADS = "Counted for the player named first", "Won", "Lost", "Drawn", "Best time"
RESET = Remark(
    "Reset all scores?",
    "Every win, loss, draw and best time goes back to nothing. The history stays.",
)


def history_filters() -> tuple[Option, ...]:
    """One for each field of a `Wanted`, in its order."""
    games = {None: "Every game"} | {game.kind: game.title for game in GAMES}
    return (
        Option("game", "Game", None, games),
        Option("result", "Result", None, choices_of([None, *Status]) | {None: "Any result"}),
        Option("show", "Show", False, {False: "Real games", True: "False starts too"}),
    )


def keys_in_words(option: Option) -> str:
    """Its label, with the keys that step through it."""
    return "  ·  ".join(filter(None, (option.label, " and ".join(map(str.title, option.keys)))))


def row_in_words(row: list[Option]) -> str:
    *most, last = (option.label.lower() for option in row)
    return (f"{', '.join(most)} and {last}" if most else last).capitalize()
