"""Links that hold a board. They are read as text, and never fetched."""

import re
import urllib.parse

USUAL_PORT = 7640
"""The port of our own server."""

_START = re.compile(
    r"<?(?:[a-z]++://|[\w.-]*+(?:/[\w./-]*+)?[?#][\w%]++[=:#]|[\w./-]+\.html)", re.I
)
_AMONG_WORDS = re.compile(
    r"(?<![\w./-])_*+((?:[a-z]++://|www\.|[\w.-]++/[\w./-]*+\?\w++=)"
    r"""[^\s<>()\[\]"`*]++)""",
    re.I,
)


def links_in(text: str) -> list[str]:
    """The different links in a sentence or in Markdown, without the punctuation around them.

    A final full stop is kept, as it can be an empty cell. Each game's reader knows whether it is.
    """
    found = [link.rstrip(",;:!?'") for link in _AMONG_WORDS.findall(text)]
    if not found and is_link(text):
        return [text.strip("<>")]
    return list(dict.fromkeys(found))


def is_link(text: str) -> bool:
    return bool(_START.match(text)) and len(text.split()) == 1


def without_links(text: str) -> str:
    return "" if is_link(text) else _AMONG_WORDS.sub(" ", text)


def parameters_of(link: str) -> dict[str, str]:
    """Parameters after the # count too, as some pages keep their whole address there."""
    pairs = re.findall(r"[?&#;](\w++)=([^&#>]*)", link)
    return {name.lower(): urllib.parse.unquote_plus(value) for name, value in pairs}


def with_our_address(text: str) -> str:
    """A place in the page, which starts with #, becomes a link. Other text stays as it is."""
    return f"http://localhost:{USUAL_PORT}/{text}" if text.startswith("#") else text


def as_site_url(typed: str) -> str:
    """A site's address as a browser's bar would take it, or "" if it is not one."""
    address = typed.strip().partition("#")[0]
    address = address if "://" in address else f"https://{address}"
    found = re.fullmatch(
        r"(?i)https?://(?:localhost|[\w\[-]*[.:][\w.\]:-]+)(/[^\s<>\"]*)?", address
    )
    return (address if found[1] else f"{address}/") if found and address.isprintable() else ""


def fragment_of(link: str) -> str:
    return urllib.parse.unquote(link.removesuffix(">").partition("#")[2])
