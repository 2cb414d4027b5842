"""Arranges a story's sentences for the reading view."""

from dataclasses import dataclass

from factdesk.news.ranking import is_key_fact, urgency
from factdesk.news.story import Story

# The slider reaches this far past the model's own choice.
EXTRA_FACTS = 10


@dataclass(frozen=True)
class Layout:
    """Sentences are named by their index in the story."""

    paragraphs: list[list[int]]
    # The best first: those that are shown at first, then those that the slider can add.
    ranking: list[int]
    shown: int


def lay_out(story: Story) -> Layout:
    sentences = story.sentences
    shown = sum(map(is_key_fact, sentences))
    ranking = sorted(range(len(sentences)), key=lambda index: urgency(sentences[index]))
    return Layout(
        paragraphs=_paragraphs(story),
        ranking=ranking[: shown + EXTRA_FACTS],
        shown=shown,
    )


def _paragraphs(story: Story) -> list[list[int]]:
    paragraphs: list[list[int]] = []
    previous_end = 0
    for index, sentence in enumerate(story.sentences):
        if not paragraphs or "\n" in story.article.text[previous_end : sentence.start]:
            paragraphs.append([])
        paragraphs[-1].append(index)
        previous_end = sentence.end
    return paragraphs
