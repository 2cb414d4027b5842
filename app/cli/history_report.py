"""A history, for people at a terminal."""

from collections import Counter
from collections.abc import Iterable, Iterator

import click

from factdesk.wiki.formats import credit_line
from factdesk.wiki.history import FACTUAL, Category, Revision
from factdesk.wiki.origin import Origin

USER_WIDTH = 18
WORDS_WIDTH = 40


def history_text(origin: Origin, model: str, revisions: Iterable[Revision]) -> Iterator[str]:
    yield click.style(printable(origin.page.title), bold=True) + f" ({origin.page.lang})\n"
    counts: Counter[Category | None] = Counter()
    for revision in revisions:
        counts[revision.category] += 1
        yield _line(revision)
    tally = ", ".join(f"{count:,} {name}" for name, count in counts.most_common() if name)
    yield f"\n{counts.total():,} revisions{': ' if tally else ''}{tally}. Model: {model}.\n"
    yield click.style(printable(credit_line(origin)), dim=True) + "\n"


def printable(text: str, width: int | None = None) -> str:
    """One line, without the control characters by which a wiki's text could drive a terminal."""
    if width and len(text) > width:
        text = text[: width - 1] + "…"
    return "".join(character if character.isprintable() else " " for character in text)


def _line(revision: Revision) -> str:
    category = click.style(f"{revision.category or '-':<13}", bold=revision.category in FACTUAL)
    user = printable(revision.user or "(hidden)", USER_WIDTH)
    words = []
    if block := next((b for b in revision.blocks if b.category is revision.category), None):
        sides = [("-", block.before, "red"), ("+", block.after, "green")]
        words = [
            click.style(sign + printable(text, WORDS_WIDTH), fg=colour)
            for sign, text, colour in sides
            if text
        ]
    notes = ["(reverted)"] * revision.reverted
    when = f"{revision.timestamp:%Y-%m-%d %H:%M}"
    return " ".join([when, category, f"{user:<{USER_WIDTH}}", *words, *notes]).rstrip() + "\n"
