"""From a page's snapshots to its classified revisions: diff, mark reverts, classify."""

import datetime as dt
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from factdesk.wiki.diff.blocks import Change, Diff, diff_texts
from factdesk.wiki.diff.lines import Hunk
from factdesk.wiki.diff.words import Op
from factdesk.wiki.edits import Classify, Edit, Scores, revision_category
from factdesk.wiki.history import Block, Revision
from factdesk.wiki.reverts import RevertMark, mark_reverts, text_digest
from factdesk.wiki.snapshot import Snapshot

BATCH_REVISIONS = 256
BATCH_CHARACTERS = 4_000_000


@dataclass(frozen=True, slots=True, kw_only=True)
class Diffed:
    """A snapshot with a diff and a digest in place of its text. Hidden text has no digest."""

    id: int
    timestamp: dt.datetime
    user: str | None
    anonymous: bool
    comment: str | None
    tags: tuple[str, ...]
    digest: str | None
    diff: Diff


type Marked = tuple[Diffed, RevertMark]


def classify_history(
    snapshots: Iterable[Snapshot], classify: Classify, *, base: str | None = ""
) -> Iterator[tuple[Revision, tuple[Hunk, ...]]]:
    """Stream a history, oldest first, as revisions with their hunks. See `diff_snapshots`."""
    for batch in _batches(mark_reverts(diff_snapshots(snapshots, base=base))):
        for revision, (diffed, _) in zip(classify_revisions(batch, classify), batch, strict=True):
            yield revision, diffed.diff.hunks


def diff_snapshots(snapshots: Iterable[Snapshot], *, base: str | None = "") -> Iterator[Diffed]:
    """Compare each snapshot, oldest first, with the last visible text before it.

    `base` is the text before the first snapshot: empty if that created the page, None if unknown.
    """
    for snapshot in snapshots:
        yield Diffed(
            id=snapshot.id,
            timestamp=snapshot.timestamp,
            user=snapshot.user,
            anonymous=snapshot.anonymous,
            comment=snapshot.comment,
            tags=snapshot.tags,
            digest=text_digest(snapshot.text),
            diff=diff_texts(base, snapshot.text),
        )
        # A page created with hidden text is not created again by its first visible revision.
        base = (base or None) if snapshot.text is None else snapshot.text


def classify_revisions(batch: Sequence[Marked], classify: Classify) -> list[Revision]:
    """Classify the blocks of many revisions in one call to the model."""
    scores = iter(classify([edit for marked in batch for edit in revision_edits(*marked)]))
    return [
        _revision(diffed, mark, islice(scores, len(diffed.diff.changes))) for diffed, mark in batch
    ]


def revision_edits(diffed: Diffed, mark: RevertMark) -> list[Edit]:
    return [
        Edit(
            segments=change.segments,
            moved=change.moved,
            comment=diffed.comment,
            anonymous=None if diffed.user is None else diffed.anonymous,
            reverts=mark.reverts,
            reverted=mark.reverted,
            blocks=len(diffed.diff.changes),
        )
        for change in diffed.diff.changes
    ]


def _revision(diffed: Diffed, mark: RevertMark, scores: Iterable[Scores]) -> Revision:
    blocks = [_block(*pair) for pair in zip(diffed.diff.changes, scores, strict=True)]
    category, confidence = revision_category(blocks) if blocks else (None, None)
    return Revision(
        id=diffed.id,
        timestamp=diffed.timestamp,
        user=diffed.user,
        comment=diffed.comment,
        category=category,
        confidence=confidence,
        reverts=mark.reverts,
        reverted=mark.reverted,
        reverted_by=mark.reverted_by,
        blocks=blocks,
    )


def _block(change: Change, scores: Scores) -> Block:
    return Block(
        before=change.words(Op.REMOVED),
        after=change.words(Op.ADDED),
        section=change.section,
        moved=change.moved,
        category=next(iter(scores)),
        scores=scores,
        segments=change.segments,
    )


def _batches(revisions: Iterable[Marked]) -> Iterator[list[Marked]]:
    batch: list[Marked] = []
    size = 0
    for marked in revisions:
        batch.append(marked)
        size += sum(len(part.text) for change in marked[0].diff.changes for part in change.segments)
        if len(batch) == BATCH_REVISIONS or size > BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
