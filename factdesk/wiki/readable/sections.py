"""Divides a page at its headings."""

from factdesk.wiki.readable.syntax import without_comments

type Written = tuple[str, str]
"""A section's heading and body, without comments."""


def split_sections(wikitext: str) -> list[Written]:
    """The sections in the order that edit links count them from 0."""
    lead, *pieces = ("\n" + without_comments(wikitext)).split("\n=")
    sections = [("", [lead])]
    for piece in pieces:
        line, _, body = piece.partition("\n")
        if line.rstrip().endswith("="):
            sections.append((f"={line.rstrip()}", [body]))
        else:
            sections[-1][1].append(piece)
    return [(heading, "\n=".join(body)) for heading, body in sections]


class SectionSplitter:
    """Gives what `split_sections` does, without searching or hashing text that it saw last time."""

    def __init__(self) -> None:
        self._by_length: dict[int, tuple[str, list[Written] | None]] = {}

    def split(self, wikitext: str) -> list[Written]:
        lead, *pieces = wikitext.split("\n=")
        known, self._by_length = self._by_length, {}
        if _leaves_comment_open(lead):
            return split_sections(wikitext)
        sections = split_sections(lead)
        for piece in pieces:
            seen = known.get(len(piece))
            if seen is None or seen[0] != piece:
                seen = piece, _alone(piece)
            self._by_length[len(piece)] = seen
            if seen[1] is None:
                return split_sections(wikitext)
            sections += seen[1]
        return sections


def _alone(piece: str) -> list[Written] | None:
    """None if the piece cannot be understood without its neighbours."""
    (_, stray), *sections = split_sections(f"={piece}")
    return None if stray or _leaves_comment_open(piece) else sections


def _leaves_comment_open(wikitext: str) -> bool:
    return wikitext.rfind("<!--") > wikitext.rfind("-->")
