"""Links that hold a board. They are read as text, and never fetched."""

import re
import urllib.parse

_START = re.compile(
    r"<?(?:[a-z]++://|[\w.-]*+(?:/[\w./-]*+)?[?#][\w%]++[=:#]|[\w./-]+\.html)", re.I
)


def is_link(text: str) -> bool:
    return bool(_START.match(text)) and len(text.split()) == 1


def parameters_of(link: str) -> dict[str, str]:
    """Those after the # count too, as some pages keep their whole address there."""
    pairs = re.findall(r"[?&#;](\w+)=([^&#>]*)", link)
    return {name.lower(): urllib.parse.unquote_plus(value) for name, value in pairs}


def fragment_of(link: str) -> str:
    return urllib.parse.unquote(link.removesuffix(">").partition("#")[2])
