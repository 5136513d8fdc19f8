"""The `solvecade mines` commands. Private."""

__all__: list[str] = []

COMMANDS = {
    "play": "mines.commands:play",
    "analyze": "mines.commands:analyze_file",
    "review": "mines.commands:review",
    "generate": "mines.commands:generate",
    "bench": "mines.bench:bench",
}
