"""Streams pages and their revisions out of a MediaWiki XML export."""

import bz2
import datetime as dt
import gzip
import itertools
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import IO, Any

from lxml import etree

from factdesk import limits
from factdesk.errors import InvalidInputError, TooLargeError
from factdesk.wiki.history import Page
from factdesk.wiki.snapshot import Snapshot

DEFAULT_LANG = "en"
CHUNK_BYTES = 1 << 18
# Escaping can make a revision six times as long. A longer stretch would only fill the memory.
LONGEST_ELEMENT_BYTES = 8 * limits.REVISION_BYTES
TITLES_NAMED = 5
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"
ARCHIVES: dict[bytes, Callable[[IO[bytes]], Any]] = {
    b"\x1f\x8b": gzip.open,
    b"BZ": bz2.open,
    b"\xfd7": lzma.open,
}

type Source = Path | IO[bytes]


class BadExportError(InvalidInputError):
    code = "bad_export"


@dataclass(frozen=True, slots=True)
class Export:
    """One page of an export. `snapshots` reads on in the file, so it can be consumed once."""

    page: Page
    snapshots: Iterator[Snapshot]


def read_export(
    source: Source, *, title: str | None = None, max_bytes: int | None = None
) -> Export:
    """The page called `title`, or else the only page. `max_bytes` limits the unpacked size.

    That there are several pages to choose from shows only once the first has been read, so
    `snapshots` raises that error at its end.
    """
    exports = read_pages(source, max_bytes=max_bytes)
    passed: list[str] = []
    for export in exports:
        if title is None:
            return Export(export.page, _refuse_further_pages(export, exports))
        if _title_key(export.page.title) == _title_key(title):
            return Export(export.page, export.snapshots)
        if len(passed) <= TITLES_NAMED:
            passed.append(export.page.title)
    if passed:
        raise BadExportError(f"The export has no page “{title}”. It has {_listing(passed)}.")
    raise BadExportError("The export holds no revisions.")


def read_pages(source: Source, *, max_bytes: int | None = None) -> Iterator[Export]:
    """Every page in turn. Moving on to the next page skips the rest of the last one."""
    for page, revisions in itertools.groupby(_revisions(source, max_bytes), itemgetter(0)):
        yield Export(page, (_snapshot(element) for _, element in revisions))


def _refuse_further_pages(first: Export, rest: Iterator[Export]) -> Iterator[Snapshot]:
    yield from first.snapshots
    if others := [export.page.title for export in itertools.islice(rest, TITLES_NAMED)]:
        titles = _listing([first.page.title, *others])
        raise BadExportError(f"The export holds several pages, so name one by title: {titles}.")


def _listing(titles: list[str]) -> str:
    named = ", ".join(f"“{title}”" for title in titles[:TITLES_NAMED])
    return f"{named} and more" if len(titles) > TITLES_NAMED else named


def _title_key(title: str) -> str:
    return " ".join(title.replace("_", " ").split()).casefold()


def _revisions(source: Source, max_bytes: int | None) -> Iterator[tuple[Page, etree._Element]]:
    """Each revision's element, which is freed when the next is asked for."""
    lang, page = DEFAULT_LANG, None
    for element in _elements(source, max_bytes):
        parent = element.getparent()
        name = element.tag.rpartition("}")[2]
        if parent is None:
            continue
        if name == "title":
            lang = element.getroottree().getroot().get(XML_LANG, lang)
            page = Page(title=element.text or "", lang=lang)
        elif name == "revision" and page:
            yield page, element
        element.clear()
        while element.getprevious() is not None:
            del parent[0]


def _elements(source: Source, max_bytes: int | None) -> Iterator[etree._Element]:
    parser = etree.XMLPullParser(
        tag=("{*}title", "{*}revision", "{*}page"), resolve_entities=False, huge_tree=True
    )
    total = stretch = 0
    with _unpacked(source) as stream:
        while chunk := stream.read(CHUNK_BYTES):
            total += len(chunk)
            stretch += len(chunk)
            if max_bytes is not None and total > max_bytes:
                raise TooLargeError(f"The export unpacks to more than {max_bytes:,} bytes.")
            if stretch > LONGEST_ELEMENT_BYTES:
                raise TooLargeError("The export has a part far longer than a revision can be.")
            parser.feed(chunk)
            for _, element in parser.read_events():
                stretch = 0
                _check_document(element)
                yield element
        _check_document(parser.close())


def _check_document(element: etree._Element) -> None:
    document = element.getroottree()
    if document.docinfo.internalDTD is not None:
        raise BadExportError("The file declares a DOCTYPE or entities, which no export does.")
    if etree.QName(document.getroot()).localname != "mediawiki":
        raise BadExportError("The file is XML, but not a MediaWiki export.")


@contextmanager
def _unpacked(source: Source) -> Iterator[IO[bytes]]:
    try:
        with source.open("rb") if isinstance(source, Path) else source as file:
            unpack = ARCHIVES.get(file.read(2))
            file.seek(0)
            with unpack(file) if unpack else file as stream:
                yield stream
    except etree.XMLSyntaxError as error:
        raise BadExportError(f"The file is not a whole MediaWiki export: {error.msg}.") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise BadExportError(f"The export cannot be read: {error}.") from error


def _snapshot(revision: etree._Element) -> Snapshot:
    parts = _children(revision)
    editor = _children(parts["contributor"]) if "contributor" in parts else {}
    user = editor.get("username", editor.get("ip"))
    name = None if user is None else user.text
    try:
        revision_id = int(parts["id"].text or "")
        timestamp = dt.datetime.fromisoformat((parts["timestamp"].text or "").strip())
    except (KeyError, ValueError) as error:
        message = f"The revision on line {revision.sourceline} lacks a valid id or timestamp."
        raise BadExportError(message) from error
    return Snapshot(
        id=revision_id,
        timestamp=timestamp.astimezone(dt.UTC)
        if timestamp.tzinfo
        else timestamp.replace(tzinfo=dt.UTC),
        user=name,
        anonymous="ip" in editor or (name or "").startswith("~"),
        comment=_visible(parts["comment"]) if "comment" in parts else "",
        text=_visible(parts["text"]) if "text" in parts else None,
    )


def _children(element: etree._Element) -> dict[str, etree._Element]:
    return {child.tag.rpartition("}")[2]: child for child in element.iterchildren(etree.Element)}


def _visible(element: etree._Element) -> str | None:
    """An empty element that claims a size is text that a stub export leaves out."""
    if element.get("deleted") is not None:
        return None
    return element.text or ("" if element.get("bytes", "0") == "0" else None)
