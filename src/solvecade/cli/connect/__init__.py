"""The `solvecade connect` commands. Private."""

__all__: list[str] = []

COMMANDS = {
    "play": "connect.play:play",
    "solve": "connect.solve:solve",
    "analyze": "connect.solve:analyze",
    "prove": "connect.prove:prove",
    "explain": "connect.explain:explain",
    "plan": "connect.plan:plan",
    "openings": "connect.openings:openings",
    "review": "connect.review:review",
    "explore": "connect.explore:explore",
    "puzzles": "connect.puzzles:puzzles",
    "match": "connect.match:match",
    "replay": "connect.replay:replay",
    "grade": "connect.grade:grade",
    "label": "connect.label:label",
    "train": "connect.train:train",
    "book": "connect.book:app",
}
