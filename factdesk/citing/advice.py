"""Gives a story its citation and its warnings."""

import datetime as dt
from collections.abc import Iterable

from factdesk.citing.cautions import cautions
from factdesk.citing.citation import Citation
from factdesk.citing.references import cite
from factdesk.news.story import Article, Story


def first_citation(article: Article) -> Citation:
    """The fields as the story gives them, before an editor corrects any."""
    return Citation.of(article, accessed=dt.datetime.now(dt.UTC).date())


def with_citation(
    story: Story, *, wiki: str, wikitext: str = "", categories: Iterable[str] = ()
) -> Story:
    """`wikitext` and `categories` are those of the page, if there is one."""
    fields = first_citation(story.article)
    # Pasted text has nothing to cite until the editor says where it is from.
    reference = cite(fields, wiki=wiki, wikitext=wikitext) if fields.url or fields.title else None
    found = cautions(story.article, wikitext=wikitext, categories=categories)
    return story.model_copy(
        update={
            "citation": reference and reference.wikitext,
            "warnings": [caution.message for caution in found],
        }
    )
