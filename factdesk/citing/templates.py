"""Each wiki's own citation template."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from factdesk.citing.citation import Citation
from factdesk.citing.dates import date_style, spell_date
from factdesk.citing.escaping import escape_text, escape_url

type Parameters = Iterator[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class _Template:
    """A template's name, and its parameter for each field of a citation."""

    name: str
    authors: Callable[[list[str]], Parameters]
    title: str
    work: str
    date: str
    accessed: str
    lang: str
    agency: str | None = None


def _numbered(
    family: str, given: str, whole: str, *, first: str = ""
) -> Callable[[list[str]], Parameters]:
    def parameters(authors: list[str]) -> Parameters:
        for index, author in enumerate(authors):
            number = str(index + 1) if index else first
            family_name, given_name = _parts(author)
            yield (family if given_name else whole) + number, family_name
            yield given + number, given_name

    return parameters


def _dutch_authors(authors: list[str]) -> Parameters:
    if len(authors) == 1:
        yield from _numbered("achternaam", "voornaam", "auteur")(authors)
    else:
        yield "auteur", _in_reading_order(authors)


def _german_authors(authors: list[str]) -> Parameters:
    yield "autor", _in_reading_order(authors)


def _parts(author: str) -> tuple[str, str]:
    family, _, given = author.strip(", ").partition(",")
    return family.strip(), given.strip()


def _in_reading_order(authors: list[str]) -> str:
    return ", ".join(f"{given} {family}".strip() for family, given in map(_parts, authors))


_TEMPLATES = {
    "en": _Template(
        "Cite news",
        _numbered("last", "first", "author"),
        title="title",
        work="work",
        date="date",
        accessed="access-date",
        lang="language",
        agency="agency",
    ),
    "nl": _Template(
        "Citeer web",
        _dutch_authors,
        title="titel",
        work="werk",
        date="datum",
        accessed="bezochtdatum",
        lang="taal",
    ),
    "de": _Template(
        "Internetquelle",
        _german_authors,
        title="titel",
        work="werk",
        date="datum",
        accessed="abruf",
        lang="sprache",
    ),
    "fr": _Template(
        "Lien web",
        _numbered("nom", "prénom", "auteur", first="1"),
        title="titre",
        work="site",
        date="date",
        accessed="consulté le",
        lang="langue",
    ),
    "es": _Template(
        "Cita noticia",
        _numbered("apellidos", "nombre", "autor"),
        title="título",
        work="periódico",
        date="fecha",
        accessed="fechaacceso",
        lang="idioma",
    ),
}


def citation_template(citation: Citation, *, wiki: str, wikitext: str) -> str:
    """Other wikis get the English template, which most of them have, with ISO dates."""
    template = _TEMPLATES.get(wiki, _TEMPLATES["en"])
    style = date_style(wiki, wikitext)
    authors = [author for author in citation.authors if author.strip(", ")]
    values: dict[str | None, str] = {
        name: escape_text(value) for name, value in template.authors(authors)
    }
    values |= {
        template.title: escape_text(citation.title),
        "url": escape_url(citation.url),
        template.work: escape_text(citation.work),
        template.agency: escape_text(citation.agency),
        template.date: spell_date(citation.date, style, wiki),
        # Templates reject an access date that has no address.
        template.accessed: spell_date(citation.accessed, style, wiki) if citation.url else "",
        template.lang: "" if citation.lang == wiki else citation.lang,
    }
    # A title is required, so an unknown one leaves its place for the editor to fill.
    shown = (
        f" |{name}={value}"
        for name, value in values.items()
        if name and (value or name == template.title)
    )
    return f"{{{{{template.name}{''.join(shown)}}}}}"
