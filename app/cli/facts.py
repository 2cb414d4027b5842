"""`factdesk facts`."""

import json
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
@click.option("--lang", help="The stories' language, such as nl. Detected if left out.")
@click.option("--json", "as_json", is_flag=True, help="Print each story as a line of JSON.")
def facts(sources: tuple[str, ...], lang: str | None, as_json: bool) -> None:
    """Find the facts in news stories.

    SOURCE is a link, a saved HTML or text file, or - for standard input.
    """
    from app.cli.story_report import print_story
    from factdesk.settings import load_settings
    from models.active import load_active
    from models.highlighting import highlight
    from models.scorer.model import Scorer

    settings = load_settings()
    scorer = load_active(Scorer, settings)
    failed = False
    for typed in sources:
        try:
            story = highlight(_source(typed, lang).read(settings), scorer, source=typed)
        except FactdeskError as error:
            failed = True
            click.echo(f"{typed}: {error}", err=True)
            if as_json:
                click.echo(json.dumps({"source": typed, "error": str(error)}))
        else:
            click.echo(story.model_dump_json().encode()) if as_json else print_story(story)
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
