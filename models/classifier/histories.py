"""Lessons from unlabelled pages: their real edits, and made-up blankings."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from factdesk.wiki.diff.words import Op, Segment, changed_words, diff_words
from factdesk.wiki.edits import Edit
from factdesk.wiki.export import read_pages
from factdesk.wiki.history import Category
from factdesk.wiki.reverts import mark_reverts
from factdesk.wiki.revisions import diff_snapshots, revision_edits
from factdesk.wiki.snapshot import Snapshot
from models.classifier.lessons import ANY, Lesson
from models.classifier.markup import peel

RULE_WEIGHT = 0.1
UNLABELLED_WEIGHT = 0.4
# No labelled block is as long as this, so beyond it rules have to teach.
LONG_CHANGE = 1_500
# Whole blanked pages would take most of the training's time and teach nothing more.
LONGEST_RUN = 2_500
MOST_RUNS = 60
YOUNG_PAGE_CHARACTERS = (700, 4_000)
BLANKINGS_PER_FILE = 12
GRAFFITI = ("", "", "", "lol", "FAKE NEWS!!!", "wat een onzin", "asdfgh", "this page is boring")


def history_lessons(
    data: Path, *, held_out: set[tuple[str | None, str | None]], revisions: int, rng: random.Random
) -> Iterator[Lesson]:
    """From each page's first `revisions`, unless its language and title are `held_out`."""
    for path in sorted(data.glob("histories/*.xml*")):
        texts: list[str] = []
        for export in read_pages(path):
            if (export.page.lang, export.page.title) not in held_out:
                snapshots = _noting_texts(islice(export.snapshots, revisions), texts)
                marked = mark_reverts(diff_snapshots(snapshots, base=None))
                edits = {edit.segments: edit for pair in marked for edit in revision_edits(*pair)}
                yield from map(_lesson, edits.values())
        for text in rng.sample(texts, min(len(texts), BLANKINGS_PER_FILE)):
            yield from _blanking(text[: rng.randint(*YOUNG_PAGE_CHARACTERS)], rng)


def _noting_texts(snapshots: Iterable[Snapshot], texts: list[str]) -> Iterator[Snapshot]:
    shortest, longest = YOUNG_PAGE_CHARACTERS
    for snapshot in snapshots:
        if snapshot.text and len(snapshot.text) > shortest:
            texts.append(snapshot.text[:longest])
        yield snapshot


def _blanking(page: str, rng: random.Random) -> Iterator[Lesson]:
    """A young page's creation, its blanking and its return."""
    left = rng.choice(GRAFFITI)
    for old, new, category in (
        ("", page, Category.ELABORATION),
        (page, left, Category.VANDALISM),
        (left, page, Category.RECOVERY),
    ):
        edit = Edit(
            segments=diff_words(old, new),
            anonymous=rng.random() < (0.8 if category is Category.VANDALISM else 0.2),
            reverts=category is Category.RECOVERY,
            reverted=category is Category.VANDALISM,
            blocks=1,
        )
        yield Lesson(edit, {category: 1.0}, "rules", RULE_WEIGHT)


def _lesson(edit: Edit) -> Lesson:
    shortened = (Segment(part.op, part.text[:LONGEST_RUN]) for part in edit.segments[:MOST_RUNS])
    edit = replace(edit, segments=tuple(shortened))
    if categories := _by_rule(edit):
        return Lesson(edit, dict.fromkeys(categories, 1.0), "rules", RULE_WEIGHT)
    return Lesson(edit, ANY, "histories", UNLABELLED_WEIGHT)


def _by_rule(edit: Edit) -> tuple[Category, ...]:
    """What follows from the definitions for the kinds of block that the labelled sets lack."""
    removed, added = (changed_words(edit.segments, op) for op in (Op.REMOVED, Op.ADDED))
    if edit.only_moved:
        text = removed or added or edit.segments[0].text
        is_markup = len(peel("\n" + text)[0]) < len(text) / 4 and not text.startswith("=")
        return (Category.WIKIFICATION, Category.REFERENCE) if is_markup else (Category.REPHRASE,)
    if len(removed) > LONG_CHANGE > 10 * len(added) and not edit.reverts:
        if edit.reverted and edit.anonymous:
            return (Category.VANDALISM,)
        return Category.SIMPLIFYING, Category.VERIFICATION, Category.VANDALISM
    if len(added) > LONG_CHANGE > 10 * len(removed) and edit.reverts:
        return (Category.RECOVERY,)
    return ()
