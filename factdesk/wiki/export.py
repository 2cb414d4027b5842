"""Streams pages and their revisions out of a MediaWiki XML export."""

import datetime as dt
import io
import itertools
import pickle
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from operator import itemgetter
from pathlib import Path

from lxml import etree
from xopen import xopen

from factdesk import limits
from factdesk.errors import InvalidInputError, TooLargeError
from factdesk.wiki.history import Page
from factdesk.wiki.scope import in_utc
from factdesk.wiki.site import DEFAULT_LANG, BadLanguageError, checked_lang, wikipedia_lang
from factdesk.wiki.snapshot import Snapshot

CHUNK_BYTES = 1 << 18
# Escaping can make a revision six times as long. A longer stretch would only fill the memory.
LONGEST_ELEMENT_BYTES = 8 * limits.REVISION_BYTES
TITLES_NAMED = 5
REVISION_IDS = range(2**63 - 1)
XML_LANG = "{http://www.w3.org/XML/1998/namespace}lang"

type Source = Path | bytes


class BadExportError(InvalidInputError):
    code = "bad_export"


@dataclass(frozen=True, slots=True, kw_only=True)
class Export:
    """One page of an export. `snapshots` reads on in the file, so it can be consumed once."""

    page: Page
    snapshots: Iterator[Snapshot]
    from_wikipedia: bool
    # Whether the first snapshot created the page. If not, what it changed is unknown.
    from_creation: bool


@dataclass(frozen=True, slots=True)
class _Heading:
    title: str
    lang: str
    from_wikipedia: bool


@dataclass(frozen=True, slots=True)
class _Revision:
    snapshot: Snapshot
    has_parent: bool


def read_export(
    source: Source, *, title: str | None = None, max_bytes: int | None = None
) -> Export:
    """The page called `title`, or else the only page. `max_bytes` limits the unpacked size.

    That there are several pages to choose from shows only once the first has been read, so
    `snapshots` raises that error at its end.
    """
    exports = read_pages(source, max_bytes=max_bytes)
    wanted = " ".join((title or "").replace("_", " ").split())
    passed: list[str] = []
    alike = None
    for export in exports:
        if title is None:
            return replace(export, snapshots=_refuse_further_pages(export, exports))
        if export.page.title in {title, wanted}:
            return export
        if export.page.title.casefold() == wanted.casefold():
            alike = alike or export.page.title
        if len(passed) <= TITLES_NAMED:
            passed.append(export.page.title)
    if alike:
        # Two pages can differ in case alone, so this is taken only if no title matches exactly.
        return read_export(source, title=alike, max_bytes=max_bytes)
    if passed:
        raise BadExportError(f"The export has no page “{title}”. It has {_listing(passed)}.")
    raise BadExportError("The export holds no revisions.")


def read_pages(source: Source, *, max_bytes: int | None = None) -> Iterator[Export]:
    """Every page in turn. Moving on to the next page skips the rest of the last one."""
    for heading, revisions in itertools.groupby(_revisions(source, max_bytes), itemgetter(0)):
        first, snapshots = _oldest_first(_revision(element) for _, element in revisions)
        yield Export(
            page=Page(title=heading.title, lang=heading.lang),
            snapshots=snapshots,
            from_wikipedia=heading.from_wikipedia,
            from_creation=not first.has_parent,
        )


def _oldest_first(revisions: Iterator[_Revision]) -> tuple[_Revision, Iterator[Snapshot]]:
    """Special:Export gives the newest first when it is asked for a page's latest revisions."""
    opening = list(itertools.islice(revisions, 2))
    one, other = opening[0].snapshot, opening[-1].snapshot
    revisions = itertools.chain(opening, revisions)
    if one.id > other.id and one.timestamp >= other.timestamp:
        revisions = _reversed_on_disk(revisions)
    first = next(revisions)
    return first, (revision.snapshot for revision in itertools.chain([first], revisions))


def _reversed_on_disk(revisions: Iterator[_Revision]) -> Iterator[_Revision]:
    with tempfile.TemporaryFile() as spool:
        sizes = [spool.write(zlib.compress(pickle.dumps(each), level=1)) for each in revisions]
        end = spool.tell()
        for size in reversed(sizes):
            end = spool.seek(end - size)
            yield pickle.loads(zlib.decompress(spool.read(size)))


def _refuse_further_pages(first: Export, rest: Iterator[Export]) -> Iterator[Snapshot]:
    yield from first.snapshots
    if others := [export.page.title for export in itertools.islice(rest, TITLES_NAMED)]:
        titles = _listing([first.page.title, *others])
        raise BadExportError(f"The export holds several pages, so name one by title: {titles}.")


def _listing(titles: list[str]) -> str:
    named = ", ".join(f"“{title}”" for title in titles[:TITLES_NAMED])
    return f"{named} and more" if len(titles) > TITLES_NAMED else named


def _revisions(source: Source, max_bytes: int | None) -> Iterator[tuple[_Heading, etree._Element]]:
    """Each revision's element, which is freed when the next is asked for."""
    base, heading = "", None
    for element in _elements(source, max_bytes):
        parent = element.getparent()
        name = str(element.tag).rpartition("}")[2]
        if name == "base":
            base = element.text or ""
        elif name == "title":
            heading = _heading(element, base)
        elif name == "revision" and heading:
            yield heading, element
        element.clear()
        while parent is not None and element.getprevious() is not None:
            del parent[0]


def _heading(title: etree._Element, base: str) -> _Heading:
    wiki_lang = wikipedia_lang(base)
    lang = DEFAULT_LANG
    with suppress(BadLanguageError):
        lang = wiki_lang or checked_lang(title.getroottree().getroot().get(XML_LANG, ""))
    return _Heading(title.text or "", lang, from_wikipedia=wiki_lang is not None)


def _elements(source: Source, max_bytes: int | None) -> Iterator[etree._Element]:
    tags = ("{*}base", "{*}title", "{*}revision", "{*}page")
    parser = etree.XMLPullParser(tag=tags, resolve_entities=False, huge_tree=True)
    total = stretch = 0
    try:
        for chunk in _unpacked(source):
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
    except etree.XMLSyntaxError as error:
        raise BadExportError(f"The file is not a whole MediaWiki export: {error.msg}.") from error


def _check_document(element: etree._Element) -> None:
    document = element.getroottree()
    if document.docinfo.internalDTD is not None:
        raise BadExportError("The file declares a DOCTYPE or entities, which no export does.")
    if etree.QName(document.getroot()).localname != "mediawiki":
        raise BadExportError("The file is XML, but not a MediaWiki export.")


def _unpacked(source: Source) -> Iterator[bytes]:
    file = io.BytesIO(source) if isinstance(source, bytes) else source
    try:
        with xopen(file, "rb", threads=0) as stream:
            while chunk := stream.read(CHUNK_BYTES):
                yield chunk
    except Exception as error:
        # Each kind of archive reports damage with exceptions of its own.
        raise BadExportError(f"The export cannot be read: {error}.") from error


def _revision(revision: etree._Element) -> _Revision:
    parts = _children(revision)
    editor = _children(parts["contributor"]) if "contributor" in parts else {}
    user = editor.get("username", editor.get("ip"))
    name = None if user is None else user.text
    try:
        revision_id = REVISION_IDS.index(int(parts["id"].text or ""))
        timestamp = in_utc(dt.datetime.fromisoformat((parts["timestamp"].text or "").strip()))
    except (KeyError, ValueError, OverflowError) as error:
        message = f"The revision on line {revision.sourceline} lacks a valid id or timestamp."
        raise BadExportError(message) from error
    text = _visible(parts["text"]) if "text" in parts else None
    if text and len(text) > limits.REVISION_BYTES:
        raise TooLargeError(f"Revision {revision_id} is over {limits.REVISION_BYTES:,} bytes long.")
    snapshot = Snapshot(
        id=revision_id,
        timestamp=timestamp,
        user=name,
        anonymous="ip" in editor or (name or "").startswith("~"),
        comment=_visible(parts["comment"]) if "comment" in parts else "",
        text=text,
    )
    return _Revision(snapshot, has_parent="parentid" in parts and parts["parentid"].text != "0")


def _children(element: etree._Element) -> dict[str, etree._Element]:
    return {
        str(child.tag).rpartition("}")[2]: child for child in element.iterchildren(etree.Element)
    }


def _visible(element: etree._Element) -> str | None:
    """An empty element that claims a size is text that a stub export leaves out."""
    if element.get("deleted") is not None:
        return None
    return element.text or ("" if element.get("bytes", "0") == "0" else None)
