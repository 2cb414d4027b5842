"""A revision's changed blocks: what replaced what, in which section, and what only moved."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, pairwise

from factdesk.wiki.diff.align import without_equal_ends
from factdesk.wiki.diff.lines import Hunk, diff_lines, split_lines
from factdesk.wiki.diff.moves import counterparts
from factdesk.wiki.diff.sections import Sections, section_before
from factdesk.wiki.diff.words import Op, Segment, changed_words, diff_words

# The share of characters, from 0 to 100, that makes a line a rewording or a passage a move.
REWORDED_LIKENESS = 70
MOVED_LIKENESS = 90
SHORTEST_MOVED_WORDS = 25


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
    if old is None:
        return Diff(diff_lines([], split_lines(new)))
    # Only the lines from the first change to the last are ever split or compared.
    start, old_end, _, new_end = without_equal_ends(old, new, separator="\n")
    old_lines, new_lines = _window(old, start, old_end), _window(new, start, new_end)
    hunks = diff_lines(old_lines, new_lines)
    above = old.count("\n", 0, start)
    return Diff(
        tuple(Hunk(h.old_start + above, h.new_start + above, h.old, h.new) for h in hunks),
        _changes(hunks, old_lines, new_lines, section_before(old, start)),
    )


def _window(text: str, start: int, end: int) -> list[str]:
    return text[start : end - (end < len(text))].split("\n") if text else []


@dataclass(slots=True)
class _Lines:
    """The numbers of the old and the new lines that make one block."""

    old: list[int] = field(default_factory=list)
    new: list[int] = field(default_factory=list)
    moved: bool = False


def _changes(
    hunks: Sequence[Hunk], old: list[str], new: list[str], first_section: str
) -> tuple[Change, ...]:
    old_sections, new_sections = Sections(old, first_section), Sections(new, first_section)
    changes: list[Change] = []
    spacing: list[Change] = []
    for lines in _blocks(hunks, old, new):
        before = "\n".join([old[at] for at in lines.old])
        after = "\n".join([new[at] for at in lines.new])
        is_deletion = lines.old and not after.strip()
        section = old_sections.of(lines.old) if is_deletion else new_sections.of(lines.new)
        if before.strip() or after.strip():
            changes.append(Change(section, lines.moved, diff_words(before, after)))
        elif not spacing:
            segments = diff_words(before + "\n" * bool(lines.old), after + "\n" * bool(lines.new))
            spacing = [Change(section, False, segments)]
    # Blank lines are worth showing only when nothing else changed.
    return tuple(_with_moved_words(changes) if len(changes) > 1 else changes or spacing)


def _blocks(hunks: Sequence[Hunk], old: list[str], new: list[str]) -> Iterator[_Lines]:
    """A block for each hunk, except that lines with a counterpart in another hunk join that."""
    links = _links(hunks) if len(hunks) > 1 else {}
    if not links:
        yield from (_Lines(list(hunk.old_range), list(hunk.new_range)) for hunk in hunks)
        return
    sources = {target: source for source, target in links.items()}
    # Hunks with only blank lines between them are one place, so nothing moves between them.
    apart = (any(new[a.new_range.stop : b.new_start]) for a, b in pairwise(hunks))
    places = list(accumulate(apart, initial=0))
    old_starts = [hunk.old_start for hunk in hunks]
    for hunk, place in zip(hunks, places, strict=True):
        rest = _Lines(old=[at for at in hunk.old_range if at not in links])
        runs: list[_Lines] = []
        for at in hunk.new_range:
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
