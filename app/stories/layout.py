"""Arranges a story's sentences for the reading view."""

from dataclasses import dataclass

from factdesk.news.story import Sentence, Story

# The slider reaches this far past the model's own choice.
EXTRA_FACTS = 10


@dataclass(frozen=True)
class Layout:
    """Sentences are named by their index in the story."""

    paragraphs: list[list[int]]
    # The best first: those that are highlighted, then those that the slider can add.
    ranking: list[int]
    highlighted: int


def lay_out(story: Story) -> Layout:
    highlighted = sum(sentence.highlighted for sentence in story.sentences)
    return Layout(
        paragraphs=_paragraphs(story),
        ranking=rank(story.sentences)[: highlighted + EXTRA_FACTS],
        highlighted=highlighted,
    )


def rank(sentences: list[Sentence]) -> list[int]:
    return sorted(range(len(sentences)), key=lambda i: (-sentences[i].grade, -sentences[i].score))


def _paragraphs(story: Story) -> list[list[int]]:
    paragraphs: list[list[int]] = []
    previous_end = 0
    for index, sentence in enumerate(story.sentences):
        if not paragraphs or "\n" in story.article.text[previous_end : sentence.start]:
            paragraphs.append([])
        paragraphs[-1].append(index)
        previous_end = sentence.end
    return paragraphs
