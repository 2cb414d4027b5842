"""Tells vandalism and slips from serious edits, by the edit itself and by what became of it."""

import datetime as dt
from dataclasses import dataclass

from factdesk.timeline.shifts import Shift, Step
from factdesk.timeline.wording import signature, words
from factdesk.wiki.diff.align import gaps
from factdesk.wiki.history import Category, Revision

# Probabilities of vandalism. Damage that nobody repairs is rare, so an edit that others have seen
# and left needs the highest.
SUSPECT_IF_UNDONE = 0.4
SUSPECT_IF_UNSEEN = 0.6
SUSPECT_IF_LEFT = 0.95
EDITS_UNTIL_SEEN = 3

SECOND_THOUGHTS = dt.timedelta(minutes=30)
BLANKED_CHARACTERS = 5_000
BLANKED_STATEMENTS = 8
BLANKED_DESPITE_A_REASON = 30


@dataclass(frozen=True, slots=True)
class Made:
    """A shift with the revision that made it."""

    step: Step
    shift: Shift


def is_plain_damage(revision: Revision, *, removed_characters: int) -> bool:
    """Whether a revision was reverted and is not even worth reading."""
    if revision.reverted_by is None or revision.reverts:
        return False
    sure = (revision.confidence or 0) >= SUSPECT_IF_LEFT
    is_vandalism = revision.category is Category.VANDALISM
    return is_vandalism and (sure or removed_characters >= BLANKED_CHARACTERS)


def undoes(later: Shift, shift: Shift) -> bool:
    """Whether `later` takes back what `shift` did, whatever else happened to the statement."""
    if not shift.before or not shift.after or not later.before or not later.after:
        return bool(shift.before) == bool(later.after) and bool(shift.after) == bool(later.before)
    if signature(later.after) == signature(shift.before):
        return True
    old, new = set(words(shift.before)), set(words(shift.after))
    found, left = set(words(later.before)), set(words(later.after))
    return old != new and new - old <= found - left and old - new <= left - found


def is_damage(made: Made, undo: Made | None, *, later_edits: int) -> bool:
    step, shift = made.step, made.shift
    vandalism = shift.intent[Category.VANDALISM]
    if undo is None:
        unseen = later_edits < EDITS_UNTIL_SEEN or step.reverted
        return vandalism >= (SUSPECT_IF_UNSEEN if unseen else SUSPECT_IF_LEFT) and not step.initial
    if step.initial:
        return False
    repair = undo.shift.intent[Category.RECOVERY]
    return (
        (vandalism + repair) / 2 >= SUSPECT_IF_UNDONE
        or _is_tampering(made)
        or _is_blanking(step)
        or _is_slip(step, undo.step)
    )


def _is_tampering(made: Made) -> bool:
    """A passer-by altered or deleted a statement, and gave neither a source nor a reason."""
    step, shift = made.step, made.shift
    return step.anonymous and bool(shift.before) and not shift.newly_cited and not _reason(step)


def _reason(step: Step) -> str:
    """The summary without the section's name that the wiki puts first."""
    return (step.comment or "").rpartition("*/")[2].strip()


def _is_blanking(step: Step) -> bool:
    return step.removals >= (BLANKED_DESPITE_A_REASON if _reason(step) else BLANKED_STATEMENTS)


def _is_slip(step: Step, undo: Step) -> bool:
    """The editor took it back at once, as in a test or a move that takes two edits."""
    same_editor = step.user is not None and step.user == undo.user
    return same_editor and undo.timestamp - step.timestamp <= SECOND_THOUGHTS


def mended(text: str, *, sound: str, damaged: str) -> str:
    """`text`, a later version of `damaged`, without the damage that was done to `sound`."""
    if not text:
        return ""
    if not sound or not damaged:
        return text if sound else ""
    sound_words, damaged_words = sound.split(), damaged.split()
    padded = f" {text} "
    for start, end, damage_start, damage_end in gaps(sound_words, damaged_words):
        # Deleted words are put back after the word that came before them.
        context = int(damage_start == damage_end and start > 0)
        wrong = " ".join(damaged_words[damage_start - context : damage_end])
        right = " ".join(sound_words[start - context : end])
        if wrong and not (context and right in text):
            padded = padded.replace(f" {wrong} ", f" {right} ", 1)
    return " ".join(padded.split())
