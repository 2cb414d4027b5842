"""Compares stories with the page that `--page` names, with no server."""

from collections import deque
from collections.abc import Callable, Sequence
from pathlib import Path

from rich.console import Console

from app.cli.page_fetch import patiently
from app.cli.page_source import is_export
from app.cli.site import open_database
from factdesk.compare.grouping import Fact, group_facts
from factdesk.compare.target import Target, suggest_targets
from factdesk.errors import InvalidInputError
from factdesk.news.story import Article, Story
from factdesk.settings import Settings
from factdesk.store.wiki_access import open_wiki
from factdesk.wiki.client import FoundPage, PageText, Wiki
from factdesk.wiki.export import read_export
from models.active import load_active
from models.checking import check
from models.judge.model import Judge


class PageChecker:
    """Reads the page once, when the first story has said which language a bare title is in."""

    def __init__(
        self, page: str, settings: Settings, *, wiki: str | None, title: str | None
    ) -> None:
        self._typed, self._settings, self._wiki, self._title = page, settings, wiki, title
        self._judge = load_active(Judge, settings)
        self._page: PageText | None = None

    def check(self, story: Story) -> Story:
        self._page = self._page or self._read(story.article.lang)
        return check(story, self._page, self._judge)

    def group(self, stories: Sequence[Story]) -> list[Fact]:
        return group_facts(stories, self._judge)

    def _read(self, lang: str) -> PageText:
        if is_export(self._typed, self._title, self._settings):
            return _last_text(Path(self._typed), self._title)
        target = Target.of(self._typed, self._wiki, self._settings)
        return _ask(self._settings, lambda wiki: target.read(wiki, story_lang=lang))


def suggestions(article: Article, settings: Settings, *, wiki: str | None) -> list[str]:
    return _ask(
        settings, lambda client: suggest_targets(client, article, lang=wiki or article.lang)
    )


def _ask[T](settings: Settings, question: Callable[[Wiki], T]) -> T:
    # The database holds the pace that this machine's other processes keep too.
    with open_database() as database:
        wiki = open_wiki(settings, database)
        return patiently(lambda: question(wiki), Console(stderr=True, markup=False))


def _last_text(path: Path, title: str | None) -> PageText:
    export = read_export(path, title=title)
    last = deque((snapshot for snapshot in export.snapshots if snapshot.text is not None), maxlen=1)
    if not last:
        raise InvalidInputError(f"The export holds no text of “{export.page.title}”.")
    [snapshot] = last
    return PageText(
        page=FoundPage(**dict(export.page), id=0, latest_revision_id=snapshot.id, protection=None),
        revision_id=snapshot.id,
        timestamp=snapshot.timestamp,
        text=snapshot.text or "",
        categories=(),
    )
