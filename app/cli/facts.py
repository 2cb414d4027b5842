"""`factdesk facts`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from factdesk import limits
from factdesk.errors import FactdeskError, InvalidInputError

if TYPE_CHECKING:
    from factdesk.news.source import StorySource


@click.command()
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option("--page", help="Compare with this Wikipedia title, address or export file.")
@click.option("--lang", help="The stories' language, such as nl. Detected if left out.")
@click.option("--wiki", help="The wiki of a bare --page title, if not in the story's language.")
@click.option("--title", help="Which page to compare with, in an export of several.")
@click.option("--suggest", is_flag=True, help="Ask the wiki which pages each story is about.")
@click.option("--json", "as_json", is_flag=True, help="Print each story as a line of JSON.")
def facts(
    sources: tuple[str, ...],
    *,
    page: str | None,
    lang: str | None,
    wiki: str | None,
    title: str | None,
    suggest: bool,
    as_json: bool,
) -> None:
    """Find the facts in news stories, and what a page lacks or contradicts.

    SOURCE is a link, a saved HTML or text file, or - for standard input.
    """
    from app.cli import story_report
    from factdesk.settings import load_settings
    from models.active import load_active
    from models.highlighting import highlight
    from models.scorer.model import Scorer

    settings = load_settings()
    scorer = load_active(Scorer, settings)
    if page or suggest:
        from app.cli.story_targets import PageChecker, suggestions
    checker = PageChecker(page, settings, wiki=wiki, title=title) if page else None
    is_roundup = len(sources) > 1 and checker is not None and not as_json
    stories = []
    failed = False
    for typed in sources:
        try:
            story = highlight(_source(typed, lang).read(settings), scorer, source=typed)
            story = checker.check(story) if checker else story
            titles = suggestions(story.article, settings, wiki=wiki) if suggest else None
        except FactdeskError as error:
            failed = True
            story_report.print_failure(typed, error, as_json=as_json)
        else:
            if is_roundup:
                stories.append(story)
            else:
                story_report.print_story(story, titles, as_json=as_json)
    if checker and stories:
        story_report.print_roundup(checker.group(stories), stories)
    sys.exit(failed)


def _source(typed: str, lang: str | None) -> StorySource:
    from factdesk.news.links import parse_link
    from factdesk.news.source import StorySource

    if parse_link(typed) and not Path(typed).exists():
        return StorySource(url=typed, lang=lang)
    try:
        with click.open_file(typed, "rb") as file:
            return StorySource(file=file.read(limits.STORY_BYTES + 1), lang=lang)
    except OSError as error:
        message = f"This is neither a link nor a file that can be read: {error.strerror}."
        raise InvalidInputError(message) from error
