"""From a model's results to what could be labelled, and the few that are worth asking about."""

import itertools
import random
from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from factdesk.news.story import ComparedPage, Match, Story
from factdesk.review.content import EditContent, MatchContent, StoryText, Subject, sentences_of
from factdesk.wiki.diff.words import Op, side
from factdesk.wiki.history import Page, Revision

# A longer story is kept in parts, so that one sentence does not cost a copy of a whole live blog.
CONTEXT_SENTENCES = 200
MATCH_CONTEXT = 2
UNSURE_PER_LABEL = 15
RANDOM_PER_STORY = 8


@dataclass(frozen=True, slots=True)
class Candidate:
    """`confidence` only orders the candidates of one kind."""

    subject: Subject
    suggestion: str
    confidence: float
    model: str


@dataclass(frozen=True, slots=True)
class Picks:
    """Each of `at_random` stands for `weight` of the things in the result."""

    unsure: Sequence[Candidate] = ()
    at_random: Sequence[Candidate] = ()
    weight: float = 1


def sentence_candidates(story: Story) -> list[Candidate]:
    """One for each sentence, highlighted or not."""
    article = story.article
    texts = (sentence.text for sentence in story.sentences)
    parts = (
        StoryText(title=article.title, lang=article.lang, url=article.url, sentences=list(part))
        for part in itertools.batched(texts, CONTEXT_SENTENCES, strict=False)
    )
    subjects = itertools.chain.from_iterable(map(sentences_of, parts))
    # A score is half the expected grade, so the further that is from the grade, the less sure.
    return [
        Candidate(subject, str(s.grade), 1 - abs(2 * s.score - s.grade), story.model)
        for subject, s in zip(subjects, story.sentences, strict=True)
    ]


def match_candidates(story: Story) -> dict[int, Candidate]:
    """By the index of the sentence."""
    if story.page is None:
        return {}
    return {
        index: _match_candidate(story, index, sentence.match, story.page)
        for index, sentence in enumerate(story.sentences)
        if sentence.match
    }


def edit_candidates(
    page: Page, revision: Revision, *, anonymous: bool, model: str
) -> list[Candidate]:
    """One for each block."""
    return [
        Candidate(
            Subject(
                EditContent(
                    before=side(block.segments, Op.REMOVED),
                    after=side(block.segments, Op.ADDED),
                    comment=revision.comment,
                    lang=page.lang,
                    page=page.title,
                    section=block.section,
                    revision=revision.id,
                    anonymous=anonymous,
                    reverts=revision.reverts,
                    reverted=revision.reverted,
                    moved=block.moved,
                    blocks=len(revision.blocks),
                )
            ),
            block.category.value,
            block.scores[block.category],
            model,
        )
        for block in revision.blocks
    ]


def pick_from_story(candidates: Sequence[Candidate]) -> Picks:
    """The least sure for each label, so that what was not highlighted is looked at too."""
    if not candidates:
        return Picks()
    ranked = sorted(candidates, key=attrgetter("suggestion", "confidence"))
    groups = itertools.groupby(ranked, key=attrgetter("suggestion"))
    unsure = [one for _, group in groups for one in itertools.islice(group, UNSURE_PER_LABEL)]
    at_random = random.sample(candidates, min(RANDOM_PER_STORY, len(candidates)))
    return Picks(unsure, at_random, len(candidates) / len(at_random))


def _match_candidate(story: Story, index: int, match: Match, page: ComparedPage) -> Candidate:
    article, earlier = story.article, story.sentences[max(index - MATCH_CONTEXT, 0) : index]
    content = MatchContent(
        claim=story.sentences[index].text,
        context=" ".join(sentence.text for sentence in earlier) or None,
        evidence=match.closest or "",
        lang=article.lang,
        evidence_lang=page.lang,
        title=article.title,
        page=page.title,
        section=match.section if match.page_text else None,
        revision=page.revision,
    )
    confidence = 1 if match.confidence is None else match.confidence
    return Candidate(Subject(content), match.status, confidence, page.model)
