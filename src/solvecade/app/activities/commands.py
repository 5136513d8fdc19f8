"""The commands of games and reviews. Each activity decides when they are offered or refused."""

from msgspec.structs import replace

from solvecade.app.controls import Command, Effect, Group, Remark

BECOMES_PRACTICE = Remark(
    "Make this game practice?", "A game with help or an undo in it doesn't count in the scores."
)
_LEAVES_THE_GAME = Remark("Leave this game?", "It isn't over. You can resume it from History.")


def _help(name: str, label: str, key: str, about: str, group: Group = Group.MAIN) -> Command:
    """A command that sets the solver to work, and so makes the game practice."""
    icon = "play" if name == "solve" else name
    return Command(
        name, label, key, group, about, icon=icon, uses_solver=True, key_question=BECOMES_PRACTICE
    )


NEW = Command(
    "new",
    "New",
    "f2",
    about="start another game; this one stays in the history",
    icon="restart",
    key_question=_LEAVES_THE_GAME,
    confirm_label="New game",
)
RESTART_DUEL = replace(NEW, label="Restart", key="r", confirm_label="")
RESTART = Command(
    "restart",
    "Restart",
    "r",
    about="start this one again",
    icon="first",
    key_question=_LEAVES_THE_GAME,
)
UNDO = Command(
    "undo",
    "Undo",
    "u",
    about="take your last move back",
    icon="undo",
    key_question=BECOMES_PRACTICE,
)
REDO = Command("redo", "Redo", "y", about="play it again", icon="redo")

HINT = _help("hint", "Hint", "h", "ask the solver what to do, and why")
STEP = _help("step", "Step", "s", "have the solver make the hint's move", Group.PACE)
SOLVE = _help("solve", "Solve", "p", "have the solver play on", Group.PACE)
STOP_SOLVING = replace(SOLVE, label="Pause", icon="pause")

PAUSE = Command(
    "pause", "Pause", "p", Group.PACE, "stop the clock, or go on", icon="pause", is_on=False
)
GO_ON = replace(PAUSE, label="Go on", icon="play", is_on=True)

OVERLAY = Command(
    "overlay", "", "v", about="show what each move is worth", icon="values", uses_solver=True
)
THREATS = Command("threats", "Threats", "d", about="mark the cells that would complete a line")
THREATS_IN_PLAY = replace(THREATS, group=Group.ASIDE, key_question=BECOMES_PRACTICE)
WARNINGS = Command("warnings", "Warn", "w", Group.ASIDE, "warn of a move that loses at once")
SHOW_ME = Command("show", "Show me", "s", Group.ASIDE, "play out the best line", uses_solver=True)

PLAY_AGAIN = Command("again", "Play again", "", Group.NEXT, icon="restart")
SAME_AGAIN = Command("same", "", "r", Group.NEXT, icon="undo")
REVIEW = Command("review", "Review", "", Group.NEXT, icon="review", uses_solver=True)
CALL_THE_COACH = replace(REVIEW, name="coach", label="Review with the coach")
RETRY = Command("retry", "Try again", "a", Group.ASIDE, "find a better move")

NOTE = Command("note", "Write a note", "", Group.MORE, "write a note on this move", icon="note")
SAVE_A_STUDY = Command(
    "save", "Save as a study", "", Group.MORE, "keep this in the history", icon="history"
)
DELETE_THE_VARIATION = Command(
    "delete",
    "Delete from here",
    group=Group.MORE,
    about="take this move out of its variation, with all that follows it",
    icon="delete",
    question=Remark("Delete from here?", "This move goes, with the moves and notes after it."),
    confirm_label="Delete",
)
EXPORT_THE_REVIEW = Command(
    "export",
    "Export as HTML",
    group=Group.MORE,
    about="save the review as one file, for a friend to step through",
    icon="export",
    effect=Effect.SAVE_FILE,
)
