"""What the words around a list of moves say about it. The public patterns are for `plain` text."""

import re

from solvecade.hanoi.notation import plain

CALLS_IT_COMPLETE = re.compile(
    r"\b(?:complete|full|entire),? (?!the )(?:[\w-]+ )?(?:list|sequence|solution)"
)
NAMES_IT_MOVES = re.compile(r"\bmoves ?[:=]$")
SECOND_THOUGHTS = re.compile(
    r"\b(?:wait|oops|wrong|mistake|incorrect|correction|actually|instead)\b|\bno[.,!]"
)
"""The writer takes back something that came before."""
SKIPS_AHEAD = re.compile(r"\b(?:last|final) (?:few|[0-9]+) (?:moves|steps)")
LEAVES_MOVES_OUT = re.compile(
    r"^\W*(?:\.\.\.|…)|\b(?:and so on|omitted|more moves|(?:list|output) (?:was |is )?truncated)\b"
)
EXPLAINS = re.compile(
    r"\b(?:expla|verif|trace|key|pattern|strategy|follow|observ|summary|represent|breakdown"
    r"|in this solution|how to read)"
)
"""In a heading, these words mean that the items under it describe moves already listed."""
INSTRUCTION = re.compile(
    r"(?:(?:step |move )?[0-9]+[.):] ?)?(?:(?:and|first|now),? )?"
    r"(?:(?:move|shift|put|place|take|transfer|repeat|continue|undo)\b"
    r"(?! (?:list|sequence|count|pattern|format))|(?:next|then|also|finally|last|lastly)\b.* to )"
)
"""It tells the reader to do something, as in "Move the other two over"."""

_PEG = r"(?:\b(?i:peg|rod|pole) ?(?:[A-Za-z]|[0-9]+)\b|\b[A-H]\b)"
_NAME = r"\b(?:[a-hA-Z]|[0-8]|left|middle|right|first|second|third)\b"
_NAMES_PEGS = re.compile(
    rf"{_PEG}.{{0,200}}?{_PEG}"
    rf"|{_NAME}(?: peg)?\W{{0,3}}(?i:to|onto|from|->|=>|→)\W{{0,3}}(?:the )?{_NAME}"
    rf"|\b(?i:to|onto|on|from)\W{{1,3}}(?:{_PEG}|(?:the )?(?:left|middle|right)\b|[0-8]\b(?!\W\d))"
    rf"|{_NAME}[,;\t]+{_NAME}|\b(?:[0-8] [0-8]|[a-h] [a-h])\b"
)
"""Two pegs, or one that something goes to or comes from."""
_ONE_DISK_GOES = re.compile(
    r"\b(?:dis[ck](?: ?[0-9]+)?|one|it)(?: \([^()]*\))? (?:back |goes |moves )?(?:from|to|onto) "
)
_DISK_GOES_SOMEWHERE = re.compile(r"\bdis[ck](?: ?[0-9]+)? goes (?:back )?(?:from|to|onto|on) ")
_DAMAGED_ROW = re.compile(r"^\w[,;](?![0-9]{3})|^[^,;]*[,;] ?\w$|\bto[,;] ?from\b")
"""A row with a bad cell in it, or a note that the pegs come the other way round."""
_DAMAGED_HEADER = re.compile(
    r'(?i)^(?:[\w #"]*+[,;\t|])*?[ "]*+(?:from|to)(?:[ _]peg)?[ "]*+(?:[,;\t|][\w #"]*+)*$'
)
"""A header that names only one of the two columns of pegs."""
_EXPLAINS_THE_NOTATION = re.compile(r"[\])] (?:= |means|represents|indicates)")
_WHOLE_TOWER = re.compile(
    r"\b(?:dis[ck]s|pegs|tower|stack|everything|[0-9]+ (?:moves|steps))\b"
    r"|^(?:goal|source):|^from \w to \w:$"
)


def may_hold_a_move(line: str) -> bool:
    """Whether a line that can't be read might be a move, so that it must not be skipped.

    A line that names pegs might be, unless it is about the whole tower or about the notation.
    """
    words = plain(line)
    if not re.search(r"[a-z]{3}|^ok\b|^to:| = ", words):
        return bool(re.search(r"\w", words))
    if _EXPLAINS_THE_NOTATION.search(words):
        return False
    if _DAMAGED_ROW.search(words) or _DAMAGED_HEADER.search(line):
        return True
    names_pegs = bool(_NAMES_PEGS.search(line))
    if _DISK_GOES_SOMEWHERE.search(words) or (names_pegs and _ONE_DISK_GOES.search(words)):
        return True
    return not _WHOLE_TOWER.search(words) and (names_pegs or bool(INSTRUCTION.match(words)))
