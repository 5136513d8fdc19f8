"""What happens to a text on its way from one person to another."""


def damaged(text, rng):
    lines = text.splitlines(True)
    at, line = rng.randrange(len(text)), rng.randrange(len(lines))
    return rng.choice(
        [
            text[:at],
            text[at:],
            text[:at] + text[at + 1 :],
            text[:at] + rng.choice("0123457 .,;|-XOab#\t\n") + text[at + rng.randrange(2) :],
            "".join(lines[:line] + lines[line + 1 :]),
            "".join(lines[: line + 1] + lines[line:]),
        ]
    )


def untidy(text, rng):
    """These change nothing that a person sees in it."""
    return rng.choice(
        [
            text.replace("\n", "\r\n"),
            f"\ufeff{text}",
            f"\n\n{text}\n\n",
            f"# From the club's forum\n{text}",
            f"```\n{text}\n```\n",
            text.rstrip("\n"),
        ]
    )
