"""Finding the answer in a language model's reply. This comes before any game's own reader."""

import re
from collections.abc import Callable

from solvecade.core.errors import InputError

_THINK = "(?:think|thinking|thought|reasoning|scratchpad)"
_REASONING = re.compile(rf"(?is)<{_THINK}>.*?(?:</{_THINK}>|\Z)|\A(?:(?!<{_THINK}>).)*</{_THINK}>")
"""A reply may lack either tag: the prompt may have the first, and the reply may be cut off."""
_TAGGED = re.compile(r"(?is)<answer>((?:(?!</?answer>).)*+)(?:</answer>|\Z)")
_LABEL = re.compile(
    r"(?im)(?:^|[.,!] )[^\w\n]{0,9}(?:(?:so|thus|here is|here's|the|my) ){0,4}"
    r"(?:final answer|final solution|answer(?=\**:))[* ]*+(?:is[* ]*+)?(?::|$|(?<=is ))"
)
"""It opens its sentence, since "A check of the final answer:" introduces something else."""


def find_answer(reply: str, holds_an_answer: Callable[[str], object]) -> str:
    """What is in `<answer>` tags, or follows "Final answer:", or else all but the reasoning.

    A tag or a label counts only if its text `holds_an_answer`, as a reply may well end with "Final
    answer: see above". What comes before the answer is blanked, so that lines keep their numbers.
    """
    text = without_reasoning(reply)
    if reply.strip() and not text.strip():
        raise InputError("there is only reasoning here, in <think> tags, and no answer after it")
    if tagged := [found for found in _TAGGED.finditer(text) if holds_an_answer(found[1])]:
        start, end = tagged[0].span(1)
        label = _LABEL.search(text, tagged[-1].end())
        has_a_rival = label and holds_an_answer(text[label.end() :])
        if has_a_rival or len({"".join(found[1].split()) for found in tagged}) > 1:
            raise InputError("another answer follows the <answer> tags: keep only one")
        text = blanked(text[:start]) + text[start:end]
    if (label := _LABEL.search(text)) and holds_an_answer(text[label.end() :]):
        return blanked(text[: label.end()]) + text[label.end() :]
    return text


def without_reasoning(reply: str) -> str:
    return _REASONING.sub(lambda found: blanked(found[0]), reply)


def blanked(text: str) -> str:
    return "\n" * text.count("\n")
