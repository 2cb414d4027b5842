"""Divides a paragraph into statements: its sentences, with each quotation kept whole."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from factdesk.news.sentences import Span, split_sentences

LONGEST_PIECE = 5_000
LONGEST_QUOTATION = 800

# Abbreviations are shorter. Cutting here first leaves the splitter little to do after an edit.
_SURE_END = re.compile(
    r"\.(?:(?<=[a-z]{5}\.)(?<!approx\.)(?<!Messrs\.)|(?<= [12][0-9]{3}\.)) (?=[A-Z])"
)
_CITED_END = re.compile(r"""(?:(?<=\.)|(?<=\.["”])) [A-Z]""")
_QUOTATION = re.compile(
    rf"""(?<![^ (\[:])["“„«](?![.,;)])[^"“”„«»]{{1,{LONGEST_QUOTATION}}}+["”“»](?!\w)"""
)


def sentence_spans(paragraph: str, lang: str, *, footnotes: list[int]) -> list[Span]:
    """A quotation stays with the words that say whose it is. `footnotes` are offsets."""
    spans = [
        (offset + start, offset + end)
        for offset, piece in _pieces(paragraph, footnotes)
        for start, end in _split(piece, lang)
    ]
    quotations = _QUOTATION.finditer(paragraph if len(spans) > 1 else "")
    quotation = next(quotations, None)
    joined: list[Span] = []
    for start, end in spans:
        while quotation and quotation.end() <= start:
            quotation = next(quotations, None)
        if joined and quotation and quotation.start() < start:
            start = joined.pop()[0]
        joined.append((start, end))
    return joined


def _pieces(paragraph: str, footnotes: list[int]) -> Iterator[tuple[int, str]]:
    cuts = {0, len(paragraph), *(end.end() for end in _SURE_END.finditer(paragraph))}
    cuts.update(offset + 1 for offset in footnotes if _CITED_END.match(paragraph, offset))
    for start, end in pairwise(sorted(cuts)):
        for offset in range(start, end, LONGEST_PIECE):
            yield offset, paragraph[offset : min(offset + LONGEST_PIECE, end)]


_split = lru_cache(maxsize=4096)(split_sentences)
