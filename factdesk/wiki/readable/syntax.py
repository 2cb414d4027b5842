"""The bracket structure of wikitext.

As in MediaWiki's own preprocessor, braces and footnotes are matched before any other markup, so an
unclosed `''` or `<li>` cannot hide the template around it. Every scan takes linear time.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

FOOTNOTE = re.compile(
    r"<(?i:ref)\b(?P<attributes>[^<>]*+)"
    r"(?:(?<=/)>|>(?P<body>[^<]*+(?:<(?!/?(?i:ref)\b)[^<]*+)*+)</(?i:ref)\s*>)"
)
_BRACKET = re.compile(
    rf"{FOOTNOTE.pattern}|\{{\{{|\}}\}}|\[\[|\]\]|\n[ :]*+\{{\||\n *+\|\}}(?!\}})"
)
_FOOTNOTE_START = re.compile(r"<ref\b[^<>]*+(?<!/)>")
_OPENER_OF = {"}}": "{{", "]]": "[[", "|}": "{|"}


@dataclass(frozen=True, slots=True)
class Template:
    """A call such as `{{convert|3|km|abbr=on}}`. The keys of `named` are as written."""

    name: str
    positional: list[str]
    named: dict[str, str]

    @property
    def key(self) -> str:
        """The name, however it was spelled."""
        return " ".join(self.name.lower().replace("_", " ").split())

    def get(self, *names: str) -> str:
        """The first of the named parameters that has a value."""
        values = {name.lower(): value for name, value in self.named.items()}
        return next(filter(None, map(values.get, names)), "")


def without_comments(wikitext: str) -> str:
    """A comment that is never closed hides the rest of the page."""
    pieces = []
    position = 0
    while (start := wikitext.find("<!--", position)) >= 0:
        pieces.append(wikitext[position:start])
        end = wikitext.find("-->", start)
        position = len(wikitext) if end < 0 else end + len("-->")
    return "".join([*pieces, wikitext[position:]])


def balance(wikitext: str) -> int:
    """How many more templates, tables and footnotes open than close. A quick count, not a scan."""
    opened = wikitext.count("{{") + wikitext.count("{|") + len(_FOOTNOTE_START.findall(wikitext))
    closed = wikitext.count("}}") + wikitext.count("\n|}") + wikitext.count("</ref")
    return opened - closed + wikitext.count("\n|}}")


def parse_template(inside: str) -> Template:
    """Read what stands between a template's braces."""
    name, *arguments = split_outside_brackets(inside, "|")
    name, colon, first = name.partition(":")
    positional = [first.strip()] if colon else []
    named = {}
    for argument in arguments:
        key, equals, value = argument.partition("=")
        if not equals or any(bracket in key for bracket in "{[<"):
            positional.append(argument.strip())
        elif key.strip().isdecimal():
            positional.append(value.strip())
        else:
            named[key.strip()] = value.strip()
    return Template(name.strip(), positional, named)


def bracketed(wikitext: str) -> list[tuple[int, int]]:
    """The spans of the outermost templates, links, tables and footnotes that are closed."""
    spans: list[tuple[int, int]] = []
    opened: dict[str, list[int]] = {"{{": [], "[[": [], "{|": []}
    for match in _BRACKET.finditer(wikitext):
        token = match[0][-2:]
        start = match.start()
        if token in opened:
            opened[token].append(match.end() - 2)
            continue
        if opener := _OPENER_OF.get(token):
            if not opened[opener]:
                continue
            start = opened[opener].pop()
            _forget_after(start, opened, closing=opener)
        while spans and spans[-1][0] > start:
            spans.pop()
        if not spans or spans[-1][1] <= start:
            spans.append((start, match.end()))
    return spans


def _forget_after(start: int, opened: dict[str, list[int]], *, closing: str) -> None:
    """A link that was left open inside a template or table ends with it."""
    links = opened["[["]
    while closing != "[[" and links and links[-1] > start:
        links.pop()


def split_outside_brackets(wikitext: str, separator: str) -> list[str]:
    """Like `str.split`, but templates, links, tables and footnotes stay whole."""
    if "{" not in wikitext and "[" not in wikitext and "<" not in wikitext:
        return wikitext.split(separator)
    parts: list[list[str]] = [[]]
    position = 0
    for start, end in [*bracketed(wikitext), (len(wikitext), len(wikitext))]:
        first, *others = wikitext[position:start].split(separator)
        parts[-1].append(first)
        parts.extend([other] for other in others)
        parts[-1].append(wikitext[start:end])
        position = end
    return ["".join(part) for part in parts]


def templates_in(wikitext: str) -> Iterator[tuple[int, int, Template]]:
    """The outermost templates, each with its span."""
    for start, end in bracketed(wikitext):
        if wikitext.startswith("{{", start):
            yield start, end, parse_template(wikitext[start + 2 : end - 2])
