"""Line-level differences, from which a text can be rebuilt out of the one before it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from factdesk.wiki.diff.align import gaps


@dataclass(frozen=True, slots=True)
class Hunk:
    """The lines `old`, from line `old_start`, became `new`, from `new_start`, counting from 0."""

    old_start: int
    new_start: int
    old: tuple[str, ...]
    new: tuple[str, ...]

    @property
    def old_range(self) -> range:
        return range(self.old_start, self.old_start + len(self.old))

    @property
    def new_range(self) -> range:
        return range(self.new_start, self.new_start + len(self.new))


def split_lines(text: str) -> list[str]:
    """The lines of a text, which joining with newlines restores. An empty text has none."""
    return text.split("\n") if text else []


def diff_lines(old: Sequence[str], new: Sequence[str]) -> tuple[Hunk, ...]:
    return tuple(Hunk(a, c, tuple(old[a:b]), tuple(new[c:d])) for a, b, c, d in gaps(old, new))


def apply_hunks(old: Sequence[str], hunks: Iterable[Hunk]) -> list[str]:
    """The new lines, given the old ones and `diff_lines(old, new)`."""
    new: list[str] = []
    at = 0
    for hunk in hunks:
        new += old[at : hunk.old_start]
        new += hunk.new
        at = hunk.old_range.stop
    new += old[at:]
    return new
