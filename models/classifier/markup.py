"""Peel a fragment of wikitext into its prose and each kind of markup.

A block is cut out of its page, so its markup may be open at either end, and a parser would take
that for text. A scan is also many times faster, and a rough answer is all that a feature needs.
"""

import re
from functools import lru_cache

_DOUBT = (
    r"citation.needed|cn|fact|dubious|disputed|who|whom|by.whom|which|when|according.to|verif"
    r"|failed.verif|better.source|unreliable|unreferenced|refimprove|original.research|weasel|or"
    r"|bron\?|bron|feit|twijfel|wie\??|wanneer\??|belege|quelle|r[eé]f.?n[eé]c|référence.nécessaire"
    r"|cita.requerida|källa.behövs|kb|källor|trenger.referanse|tr|kilde.mangler|kilder|km"
    r"|source.needed|bedre.kilde|bättre.källa"
)
_CITATION = (
    r"cit|sfn|harv|r\||webarchive|dead.?link|dode.link|isbn|internetquelle|literatur|lien.web"
    r"|ouvrage|\w+ref\b|kilde|död.länk|wayback"
)
_IMAGE = r"\.(?:jpe?g|png|svg|gif|tiff?|og[gv]|webm)\b"

# Every branch starts with a plain character, which lets the scan skip quickly over prose.
_MARKUP = re.compile(
    r"""(
      <!--[^<>]*>?
    | <[Rr]ef\b[^<>]*/> | <[Rr]ef\b(?:[^<]++|<(?!/?[Rr]ef))*+(?:</[Rr]ef>)?
    | </?\w[^<>\n]*>
    | \{\{(?:[^{}\n]++|\{\{[^{}\n]*+\}\})*+(?:\}\})? | \}\}
    | \[\[[\w-]+:[^\[\]|\n]*(?:\|[\w=. ]{1,14}(?=[|\]]))*\|?
    | \[\[(?:[^\[\]|\n]*+\|)? | \]\]
    | \[http[^\[\]\n]*\]? | https?://[^\s|<>]*
    | ''+ | &\w{2,6};
    | \n=[^\n]* | \n[ ]*\|[^=|\n\[{<]{1,40}= | \n\{\|[^\n]* | \n[ ]*[*\#:;|!][-*\#:;}]*
    | \|\|
    )""",
    re.VERBOSE,
)
_KINDS = {
    "comment": r"<!--",
    "citation": rf"<ref\b|\{{\{{\s*(?!citation.needed|kilde.mangler|kilder)(?:{_CITATION})",
    "doubt": rf"\{{\{{\s*(?:(?:{_DOUBT})\s*(?:[|}}]|$)|citation.needed|verif|unreliable|better.s)",
    "figure": r"\{\{[^|]*\|[^\d=]{0,12}\d",
    "template": r"\{\{|\}\}",
    "image": rf"\[\[[\w-]+:.*{_IMAGE}",
    "category": r"\[\[[\w-]+:",
    "target": r"\[\[.",
    "link": r"\[\[|\]\]",
    "address": r"\[?http",
    "heading": r"\n=",
    "field": r"\n *\|.*=",
    "table": r"\n *(?:\{\||[|!])|\|\|",
    "list": r"\n",
    "format": r"",
}
_KIND = re.compile("|".join(f"({pattern})" for pattern in _KINDS.values()), re.IGNORECASE)
KINDS = tuple(_KINDS)
_TELLING_CHARACTERS = 120
_PAIRS = (("<ref", "</ref>", "<ref>"), ("{{", "}}", "{{x|x="), ("[[", "]]", "[["))


def opening(context: str) -> str:
    """What to put before a fragment that starts inside markup, as its first line tells."""
    line = context.partition("\n")[0]
    for opener, closer, stand_in in _PAIRS:
        end = line.find(closer)
        if end > 0 and opener not in line[:end] and not line.startswith("|"):
            return stand_in
    return "\n"


def peel(text: str) -> tuple[str, dict[int, str]]:
    """The prose, and the markup of each kind that is present, by its number in `KINDS`."""
    parts = _MARKUP.split(text)
    layers: dict[int, list[str]] = {}
    for markup in parts[1::2]:
        layers.setdefault(_kind(markup[:_TELLING_CHARACTERS]), []).append(markup)
    return "".join(parts[::2]), {kind: "".join(pieces) for kind, pieces in layers.items()}


@lru_cache(maxsize=1 << 14)
def _kind(markup: str) -> int:
    match = _KIND.match(markup)
    assert match is not None
    assert match.lastindex is not None
    return match.lastindex - 1
