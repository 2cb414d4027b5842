"""Which of a story's sentences an editor should see first."""

from factdesk.news.story import Sentence


def is_key_fact(sentence: Sentence) -> bool:
    """A contradiction with the page matters even where the sentence is not highlighted."""
    return sentence.highlighted or (
        sentence.match is not None and sentence.match.status == "conflict"
    )


def urgency(sentence: Sentence) -> tuple[bool, int, int, float]:
    """Sorts conflicts first, then what the page lacks, then what it leaves uncited."""
    match = sentence.match
    if match is None or match.status == "new":
        task = 1
    elif match.status == "conflict":
        task = 0
    else:
        task = 3 if match.sourcing == "cited" else 2
    return not is_key_fact(sentence), task, -sentence.grade, -sentence.score
