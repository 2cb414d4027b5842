"""A revision's changed blocks: what replaced what, in which section, and what only moved."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import accumulate, pairwise

import mwparserfromhell

from factdesk.wiki.diff.lines import Hunk, diff_lines, split_lines
from factdesk.wiki.diff.moves import counterparts
from factdesk.wiki.diff.words import Op, Segment, changed_words, diff_words

# The share of characters, from 0 to 100, that makes a line a rewording or a passage a move.
REWORDED_LIKENESS = 70
MOVED_LIKENESS = 90
SHORTEST_MOVED_WORDS = 25
LONGEST_HEADING = 300


@dataclass(frozen=True, slots=True)
class Change:
    """A changed line or run of lines. `section` is empty in the lead."""

    section: str
    moved: bool
    segments: tuple[Segment, ...]

    def words(self, op: Op) -> str:
        """The removed or the added words. Text that only moved counts as both."""
        if len(self.segments) == 1 and self.segments[0].op is Op.KEPT:
            return self.segments[0].text.strip()
        return changed_words(self.segments, op)


@dataclass(frozen=True, slots=True)
class Diff:
    """`hunks` rebuild the new text, and `changes` are what a reader is shown."""

    hunks: tuple[Hunk, ...] = ()
    changes: tuple[Change, ...] = ()


def diff_texts(old: str | None, new: str | None) -> Diff:
    """Compare a revision's text with the last one known before it, `""` for a new page.

    None is text that is hidden or was not fetched. Nothing can be said to have changed from or to
    it, but the hunks from it still build `new` out of no lines.
    """
    if new is None or old == new:
        return Diff()
    old_lines, new_lines = split_lines(old or ""), split_lines(new)
    hunks = diff_lines(old_lines, new_lines)
    return Diff(hunks, () if old is None else _changes(hunks, old_lines, new_lines))


@dataclass(slots=True)
class _Lines:
    """The numbers of the old and the new lines that make one block."""

    old: list[int] = field(default_factory=list)
    new: list[int] = field(default_factory=list)
    moved: bool = False


def _changes(hunks: Sequence[Hunk], old: list[str], new: list[str]) -> tuple[Change, ...]:
    old_sections, new_sections = _Sections(old), _Sections(new)
    changes: list[Change] = []
    spacing: list[Change] = []
    for lines in _blocks(hunks, old, new):
        before = "\n".join([old[at] for at in lines.old])
        after = "\n".join([new[at] for at in lines.new])
        section = new_sections.of(lines.new) if after.strip() else old_sections.of(lines.old)
        if before.strip() or after.strip():
            changes.append(Change(section, lines.moved, diff_words(before, after)))
        elif not spacing:
            segments = diff_words(before + "\n" * bool(lines.old), after + "\n" * bool(lines.new))
            spacing = [Change(section or new_sections.of(lines.new), False, segments)]
    # Blank lines are worth showing only when nothing else changed.
    return tuple(_with_moved_words(changes) if len(changes) > 1 else changes or spacing)


def _blocks(hunks: Sequence[Hunk], old: list[str], new: list[str]) -> Iterator[_Lines]:
    """A block for each hunk, except that lines with a counterpart in another hunk join that."""
    links = _links(hunks) if len(hunks) > 1 else {}
    sources = {target: source for source, target in links.items()}
    # Hunks with only blank lines between them are one place, so nothing moves between them.
    apart = (any(new[a.new_start + len(a.new) : b.new_start]) for a, b in pairwise(hunks))
    places = list(accumulate(apart, initial=0))
    old_starts = [hunk.old_start for hunk in hunks]
    for hunk, place in zip(hunks, places, strict=True):
        removed = range(hunk.old_start, hunk.old_start + len(hunk.old))
        rest = _Lines(old=[at for at in removed if at not in links])
        runs: list[_Lines] = []
        for at in range(hunk.new_start, hunk.new_start + len(hunk.new)):
            if (source := sources.get(at)) is None:
                rest.new.append(at)
            elif runs and _follows(old, runs[-1].old, source) and _follows(new, runs[-1].new, at):
                runs[-1].old.append(source)
                runs[-1].new.append(at)
            else:
                moved = places[bisect_right(old_starts, source) - 1] != place
                runs.append(_Lines([source], [at], moved or old[source] == new[at]))
        if rest.old or rest.new:
            yield rest
        yield from runs


def _follows(lines: list[str], run: list[int], at: int) -> bool:
    return run[-1] < at and not any(lines[between] for between in range(run[-1] + 1, at))


def _links(hunks: Sequence[Hunk]) -> dict[int, int]:
    """For an old line whose counterpart is in another hunk, the number of that new line."""
    removed, added, old_hunks, new_hunks = {}, {}, {}, {}
    for number, hunk in enumerate(hunks):
        for at, line in enumerate(hunk.old, hunk.old_start):
            removed[at], old_hunks[at] = line.strip(), number
        for at, line in enumerate(hunk.new, hunk.new_start):
            added[at], new_hunks[at] = line.strip(), number
    pairs = counterparts(removed, added, likeness=REWORDED_LIKENESS)
    return {old: new for old, new in pairs.items() if old_hunks[old] != new_hunks[new]}


def _with_moved_words(changes: list[Change]) -> list[Change]:
    """Mark a deletion and an insertion of the same words, such as a sentence, as a move."""
    removed, added = {}, {}
    for number, change in enumerate(changes):
        before, after = change.words(Op.REMOVED), change.words(Op.ADDED)
        if len(before) >= SHORTEST_MOVED_WORDS > len(after):
            removed[number] = before
        elif len(after) >= SHORTEST_MOVED_WORDS > len(before):
            added[number] = after
    if removed and added:
        for pair in counterparts(removed, added, likeness=MOVED_LIKENESS).items():
            for number in pair:
                changes[number] = replace(changes[number], moved=True)
    return changes


class _Sections:
    """The heading above any line, reading each line at most once when asked in order."""

    def __init__(self, lines: list[str]) -> None:
        self._lines = lines
        self._found: dict[int, str] = {}

    def of(self, numbers: list[int]) -> str:
        """The section of the first of these lines that is not blank."""
        start = next((at for at in numbers if self._lines[at]), numbers[0] if numbers else -1)
        title, passed = "", -1
        for at in range(start, -1, -1):
            if at in self._found:
                title, passed = self._found[at], at
                break
            if self._lines[at].startswith("=") and (title := _title(self._lines[at])):
                passed = at - 1
                break
        self._found.update(dict.fromkeys(range(passed + 1, start + 1), title))
        return title


def _title(line: str) -> str:
    """The words of a heading, or nothing if the line is not one."""
    return _heading_words(line) if len(line) <= LONGEST_HEADING else ""


@lru_cache(maxsize=4096)
def _heading_words(line: str) -> str:
    headings = mwparserfromhell.parse(line).filter_headings(recursive=False)
    return str(headings[0].title.strip_code()).strip() if headings else ""
