"""Writing a save as Simon Tatham's puzzles do."""


def save_of(game, game_id, moves=(), shown=None):
    """A move is its kind and its text. `shown` counts those that have not been undone."""
    size, description = game_id.split(":")
    facts = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", 1),
        ("GAME", game),
        ("PARAMS", size),
        ("CPARAMS", size),
        ("DESC", description),
        ("NSTATES", len(moves) + 1),
        ("STATEPOS", (len(moves) if shown is None else shown) + 1),
        *moves,
    ]
    return "".join(f"{name:8}:{len(str(value))}:{value}\n" for name, value in facts)
