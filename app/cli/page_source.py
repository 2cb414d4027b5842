"""Opens the history that a PAGE argument names, with no server."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from app.cli.page_options import PageRequest
from factdesk.errors import InvalidInputError
from factdesk.settings import Settings, load_settings
from factdesk.wiki.address import is_wiki_address, parse_address
from factdesk.wiki.excerpt import Excerpt
from factdesk.wiki.export import read_export
from factdesk.wiki.history import Revision
from factdesk.wiki.origin import Origin
from factdesk.wiki.scope import Scope
from factdesk.wiki.site import Site
from factdesk.wiki.snapshot import Snapshot
from models.active import load_active
from models.classifier.model import Classifier

EXPORT_ENDINGS = (".xml", ".xml.gz", ".xml.bz2", ".xml.xz")


@dataclass(frozen=True, kw_only=True)
class OpenHistory:
    """Call either `revisions` or `with_texts`, once. Both stream, oldest first.

    `with_texts` may start with snapshots from before the scope, which have no revision.
    """

    origin: Origin
    model: str
    revisions: Callable[[], Iterator[Revision]]
    with_texts: Callable[[], Iterator[tuple[Snapshot, Revision | None]]]


def open_history(request: PageRequest) -> OpenHistory:
    settings = load_settings()
    scope = Scope.model_validate(request, from_attributes=True)
    if is_export(request.page, request.title, settings):
        return _open_export(request, scope, settings)
    return _open_page(request, scope, settings)


def is_export(page: str, title: str | None, settings: Settings) -> bool:
    """Whether PAGE is a file. A mistyped file name is refused rather than sent to the wiki."""
    if Path(page).is_file():
        return True
    if page.lower().endswith(EXPORT_ENDINGS) and not is_wiki_address(page, api=settings.wiki_api):
        raise InvalidInputError(f"There is no file {page}.")
    if title:
        raise InvalidInputError("--title picks a page in an export, and PAGE is not a file.")
    return False


def _open_export(request: PageRequest, scope: Scope, settings: Settings) -> OpenHistory:
    read = partial(read_export, Path(request.page), title=request.title)
    excerpt = Excerpt() if scope == Scope() else Excerpt.find(read().snapshots, scope)
    export = read()
    classifier = load_active(Classifier, settings)
    site = Site.of(settings.wiki_api, export.page.lang) if export.from_wikipedia else None
    return OpenHistory(
        origin=Origin(page=export.page, site=site),
        model=classifier.name,
        revisions=partial(excerpt.revisions, export, classifier.classify),
        with_texts=partial(excerpt.with_texts, export, classifier.classify),
    )


def _open_page(request: PageRequest, scope: Scope, settings: Settings) -> OpenHistory:
    # An export needs neither SQL nor HTTP, and starts sooner without them.
    from app.cli.page_fetch import fetch_page, stored_pairs

    address = parse_address(request.page, api=settings.wiki_api, lang=request.lang)
    classifier = load_active(Classifier, settings)
    origin, span = fetch_page(settings, address, scope)
    pairs = partial(stored_pairs, settings, span, classifier.classify)
    return OpenHistory(
        origin=origin,
        model=classifier.name,
        revisions=lambda: (revision for _, revision in pairs() if revision),
        with_texts=pairs,
    )
