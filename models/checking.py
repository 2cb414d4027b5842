"""From a scored story to one that says what a page lacks or contradicts."""

from factdesk.citing.advice import with_citation
from factdesk.citing.references import cites_link
from factdesk.news.story import ComparedPage, Story
from factdesk.wiki.client import PageText
from factdesk.wiki.history import Page
from models.judge.model import Judge


def check(story: Story, against: PageText, judge: Judge) -> Story:
    found, url = against.page, story.article.url
    page = Page(title=found.title, lang=found.lang)
    matches = judge.compare(story.article, story.sentences, page, against.text)
    sentences = [
        sentence.model_copy(update={"match": match})
        for sentence, match in zip(story.sentences, matches, strict=True)
    ]
    compared = ComparedPage(
        title=page.title,
        lang=page.lang,
        revision=against.revision_id,
        protection=found.protection,
        cites_story=url is not None and cites_link(against.text, url),
        model=judge.name,
    )
    story = story.model_copy(update={"sentences": sentences, "page": compared})
    return with_citation(
        story, wiki=page.lang, wikitext=against.text, categories=against.categories
    )
