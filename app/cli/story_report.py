"""A story's facts, for people at a terminal."""

import click

from factdesk.news.story import Story

GRADES = {2: "news", 1: "background"}


def print_story(story: Story) -> None:
    article = story.article
    details = [article.publisher, ", ".join(article.authors), article.date, article.url]
    click.secho(article.title or story.source, bold=True)
    if any(details):
        click.secho(" · ".join(str(detail) for detail in details if detail), dim=True)
    facts = [sentence for sentence in story.sentences if sentence.highlighted]
    for sentence in facts:
        tags = [GRADES[sentence.grade], *["hedged"] * sentence.hedged]
        click.echo(f"\n{sentence.score:.2f} {click.style(', '.join(tags), fg='yellow')}")
        click.echo(
            click.wrap_text(sentence.text, initial_indent="     ", subsequent_indent="     ")
        )
    if not facts:
        click.echo("\nNothing in this story looks like a fact for an encyclopedia.")
    click.echo()
