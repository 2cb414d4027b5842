"""Which revisions undo others, from their texts' digests and the wiki's tags."""

import hashlib
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Protocol

# How many revisions a revert can undo. Going back to a text that was itself reverted is more often
# the same damage done twice, so that reaches only as far as MediaWiki's own detection does.
REACH = 50
REACH_TO_REVERTED = 15

REVERTING_TAGS = frozenset({"mw-undo", "mw-rollback", "mw-manual-revert"})
REVERTED_TAG = "mw-reverted"


class Version(Protocol):
    """What is needed of a revision. `digest` is `text_digest` of its text."""

    @property
    def id(self) -> int: ...
    @property
    def digest(self) -> str | None: ...
    @property
    def tags(self) -> Iterable[str]: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class RevertMark:
    """`reverted_by` is the id of the revert, which is unknown where only a tag tells of it."""

    reverts: bool = False
    reverted: bool = False
    reverted_by: int | None = None


def text_digest(text: str | None) -> str | None:
    """The text's SHA-1 in hexadecimal, as the wiki's API gives it."""
    return None if text is None else hashlib.sha1(text.encode(), usedforsecurity=False).hexdigest()


_BLANK = text_digest("")


@dataclass(slots=True)
class _Entry[V: Version]:
    version: V
    digest: str | None
    changes_text: bool
    mark: RevertMark


def mark_reverts[V: Version](versions: Iterable[V]) -> Iterator[tuple[V, RevertMark]]:
    """Each version, oldest first, with its mark. Reads at most `REACH` + 1 versions ahead."""
    recent: deque[_Entry[V]] = deque()
    for version in versions:
        digest, tags = version.digest, set(version.tags)
        changes_text = digest is None or not recent or digest != recent[-1].digest
        undone = _undone(recent, digest) if changes_text else []
        for entry in undone:
            if entry.changes_text and entry.mark.reverted_by is None:
                entry.mark = replace(entry.mark, reverted=True, reverted_by=version.id)
        mark = RevertMark(
            reverts=changes_text and bool(undone or tags & REVERTING_TAGS),
            reverted=changes_text and REVERTED_TAG in tags,
        )
        recent.append(_Entry(version, digest, changes_text, mark))
        if len(recent) > REACH + 1:
            oldest = recent.popleft()
            yield oldest.version, oldest.mark
    for entry in recent:
        yield entry.version, entry.mark


def _undone[V: Version](recent: deque[_Entry[V]], digest: str | None) -> list[_Entry[V]]:
    """The entries since the page last had this text. Blanking it once more restores nothing."""
    if digest is not None and digest != _BLANK:
        for depth, entry in enumerate(reversed(recent)):
            if entry.digest == digest:
                too_far = entry.mark.reverted and depth > REACH_TO_REVERTED
                return [] if too_far else list(recent)[-depth:]
    return []
