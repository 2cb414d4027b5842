"""Prints what `factdesk facts` found."""

import json
from collections.abc import Sequence
from typing import TYPE_CHECKING

import click

from app.cli.history_report import printable
from factdesk.errors import FactdeskError
from factdesk.news.ranking import is_key_fact, urgency
from factdesk.news.story import Match, Story

if TYPE_CHECKING:
    from factdesk.compare.grouping import Fact

GRADES = ["unlikely", "background", "news"]
COLOURS = {"conflict": "red", "new": "blue", "stated": "green"}
INDENT = "  "


def print_failure(source: str, error: FactdeskError, *, as_json: bool) -> None:
    click.echo(printable(f"{source}: {error}"), err=True)
    if as_json:
        click.echo(json.dumps({"source": source, "error": str(error)}))


def print_story(story: Story, suggested: list[str] | None, *, as_json: bool) -> None:
    if as_json:
        extra = {} if suggested is None else {"suggested_pages": suggested}
        click.echo(json.dumps(story.model_dump(mode="json") | extra, ensure_ascii=False).encode())
        return
    _print_source(story)
    facts = sorted(filter(is_key_fact, story.sentences), key=urgency)
    for sentence in facts:
        tags = [GRADES[sentence.grade], f"{sentence.score:.2f}", *["hedged"] * sentence.hedged]
        _print_fact(sentence.text, sentence.match, tags)
    if not facts:
        click.echo("Nothing in this story looks like a fact for an encyclopedia.\n")
    if suggested is not None:
        click.echo(
            printable(f"Pages that it may be about: {'; '.join(suggested) or 'none'}") + "\n"
        )


def print_roundup(facts: Sequence[Fact], stories: Sequence[Story]) -> None:
    for story in stories:
        _print_source(story)
    for fact in facts:
        supporters = (stories[place] for place, _ in fact.supporters)
        outlets = dict.fromkeys(story.article.publisher or story.source for story in supporters)
        _print_fact(fact.text, fact.match, list(outlets))


def _print_source(story: Story) -> None:
    article = story.article
    details = [article.publisher, ", ".join(article.authors), article.date]
    click.secho(printable(article.title or story.source), bold=True)
    for line in (" · ".join(str(detail) for detail in details if detail), story.citation):
        if line:
            click.secho(printable(line), dim=True)
    notes = list(story.warnings)
    if story.page and story.page.cites_story:
        notes.append("The page already cites this story.")
    if story.page and story.page.protection:
        notes.append(f"The page is protected: only {story.page.protection} users can edit it.")
    for note in notes:
        click.secho(printable(note), fg="yellow")
    click.echo()


def _print_fact(text: str, match: Match | None, tags: list[str]) -> None:
    status = click.style(f"{match.status} ", fg=COLOURS[match.status], bold=True) if match else ""
    click.echo(status + click.style(printable(", ".join(tags)), dim=True))
    _print_wrapped(text)
    if match:
        place = match.field or match.section or "lead"
        _print_wrapped(f"Page ({place}): {match.page_text}" if match.page_text else f"For: {place}")
    click.echo()


def _print_wrapped(text: str) -> None:
    click.echo(click.wrap_text(printable(text), initial_indent=INDENT, subsequent_indent=INDENT))
