"""Finding the answer in a language model's reply. This comes before any game's own reader."""

import re
from collections.abc import Callable

from solvecade.core.errors import InputError

_THINK = "(?:think|thinking|thought|reasoning|scratchpad)"
_REASONING = re.compile(rf"(?is)<{_THINK}>.*?(?:</{_THINK}>|\Z)")
_UP_TO_A_CLOSING_TAG = re.compile(rf"(?is)\A.*</{_THINK}>")
"""Some models are given the opening tag with their prompt, so a reply has only the closing one."""
_TAGGED = re.compile(r"(?is)<answer>((?:(?!</?answer>).)*+)(?:</answer>|\Z)")
_FINAL = "(?:final|corrected|revised) (?:answer|solution|move list|move sequence|list of moves)"
_LABEL = re.compile(
    # "A check of the final answer:" introduces something else.
    rf"(?im)(?:(?<!of the )(?<!check the )(?<!verify the )\b{_FINAL}"
    r"(?: (?:for|to) (?!move|step)[^:.\n]{1,60})?"
    r"|^[^\w\n]*+(?:the |my )?answer)"
    # It ends in a colon, or with its line, or in an "is" that no word follows.
    r"[*_ ]*+(?:(?:is[*_ ]*+)?(?::|$)|is (?-i:(?![a-z]{2})))"
    r"|\\boxed(?=\{)"
)


def find_answer(reply: str, holds_an_answer: Callable[[str], object]) -> str:
    """The part of a reply that is its answer. The rest is blanked, so lines keep their numbers.

    Reasoning in `<think>` tags is left out. The answer is then what is in `<answer>` tags, or what
    follows the last label such as "Final answer:", or else all that is left. A tag or a label
    counts only if the game finds that its text `holds_an_answer`, since a reply may well end with
    "Final answer: see above".
    """
    text = _UP_TO_A_CLOSING_TAG.sub(_blanked, _REASONING.sub(_blanked, reply))
    if reply.strip() and not text.strip():
        raise InputError("there is only reasoning here, in <think> tags, and no answer after it")

    if tagged := [found for found in _TAGGED.finditer(text) if holds_an_answer(found[1])]:
        if len({"".join(found[1].split()) for found in tagged}) > 1:
            raise InputError("there are several <answer> tags, and they differ: keep only one")
        start, end = tagged[-1].span(1)
        if _after_the_last_label(text[end:], holds_an_answer):
            raise InputError("there is a final answer after the <answer> tags: keep only one")
        text = _only(text, start, end)
    return _only(text, _after_the_last_label(text, holds_an_answer), len(text))


def _after_the_last_label(text: str, holds_an_answer: Callable[[str], object]) -> int:
    """Where the labelled answer starts, or 0 if there is none."""
    end = len(text)
    for label in reversed([*_LABEL.finditer(text)]):
        if holds_an_answer(text[label.end() : end]):
            return label.end()
        end = label.start()
    return 0


def _blanked(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _only(text: str, start: int, end: int) -> str:
    return "\n" * text.count("\n", 0, start) + text[start:end]
