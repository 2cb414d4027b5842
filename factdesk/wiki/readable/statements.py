"""Everything that a page states."""

from dataclasses import dataclass

from factdesk.wiki.readable.inline import CITATION_NEEDED
from factdesk.wiki.readable.parts import Kind
from factdesk.wiki.readable.passages import PageReader
from factdesk.wiki.readable.sources import Bibliography, Source


@dataclass(frozen=True, slots=True, kw_only=True)
class Statement:
    """A sentence, an infobox value, a list item, or a table row as `Header: cell; Header: cell`.

    `field` is an infobox parameter's name. The lead is section number 0, with an empty title.
    """

    kind: Kind
    text: str
    field: str | None
    section: str
    section_number: int
    sources: tuple[Source, ...]
    citation_needed: bool


def read_statements(wikitext: str, lang: str) -> list[Statement]:
    """The statements of a whole page, in reading order."""
    bibliography = Bibliography(wikitext, lang)
    return [
        Statement(
            kind=passage.kind,
            text=passage.text,
            field=passage.field,
            section=section.title,
            section_number=number,
            sources=bibliography.sources(passage.footnotes),
            citation_needed=CITATION_NEEDED in passage.footnotes,
        )
        for number, section in enumerate(PageReader(lang).read(wikitext))
        for passage in section.passages
    ]
