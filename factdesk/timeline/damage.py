"""Tells vandalism and slips from serious edits, by the edit itself and by what became of it."""

import datetime as dt
from dataclasses import dataclass

from factdesk.timeline.shifts import Shift, Step
from factdesk.timeline.wording import reason_in, signature, word_set
from factdesk.wiki.diff.align import gaps
from factdesk.wiki.history import Category, Revision

# Probabilities of vandalism. Damage that nobody repairs is rare, so an edit that others have seen
# and left needs the highest. A bare edit gives neither a source nor a reason.
SUSPECT_IF_UNDONE_AND_BARE = 0.33
SUSPECT_IF_UNDONE = 0.45
SUSPECT_IF_UNSEEN = 0.65
SUSPECT_IF_LEFT = 0.95
EDITS_UNTIL_SEEN = 3

SECOND_THOUGHTS = dt.timedelta(minutes=30)
# A deletion this large, once undone, says nothing about any one fact.
BLANKED_CHARACTERS = 3_000
BLANKED_STATEMENTS = 8
# One that gave a reason must be this many times as large.
EXPLAINED_BLANKING = 3


@dataclass(frozen=True, slots=True)
class Made:
    """A shift with the revision that made it."""

    step: Step
    shift: Shift


def is_plain_damage(revision: Revision) -> bool:
    """Whether a revision was reverted and is not even worth reading."""
    if revision.reverted_by is None:
        return False
    is_vandalism = revision.category is Category.VANDALISM
    if is_vandalism and (revision.confidence or 0) >= SUSPECT_IF_LEFT:
        return True
    removed = sum(len(block.before) for block in revision.blocks if not block.moved)
    is_explained = bool(reason_in(revision.comment)) and not is_vandalism
    return removed >= BLANKED_CHARACTERS * (EXPLAINED_BLANKING if is_explained else 1)


def undoes(later: Shift, shift: Shift) -> bool:
    """Whether `later` takes back what `shift` did, whatever else happened to the statement."""
    if not shift.before or not shift.after or not later.before or not later.after:
        return bool(shift.before) == bool(later.after) and bool(shift.after) == bool(later.before)
    if signature(later.after) == signature(shift.before):
        return True
    old, new = word_set(shift.before), word_set(shift.after)
    found, left = word_set(later.before), word_set(later.after)
    return old != new and new - old <= found - left and old - new <= left - found


def is_damage(made: Made, undo: Made | None, *, later_edits: int) -> bool:
    step, shift = made.step, made.shift
    vandalism = shift.intent[Category.VANDALISM]
    if step.initial:
        return False
    if undo is None:
        unseen = later_edits < EDITS_UNTIL_SEEN or step.reverted
        return vandalism >= (SUSPECT_IF_UNSEEN if unseen else SUSPECT_IF_LEFT)
    # Whoever undid it knew more than the classifier does, so how they did it counts double.
    suspicion = (vandalism + 2 * undo.shift.intent[Category.RECOVERY]) / 3
    is_bare = not shift.newly_cited and not reason_in(step.comment)
    # A passer-by who alters or deletes a statement may well give it a plausible look.
    is_tampering = is_bare and step.anonymous and bool(shift.before)
    return (
        suspicion >= (SUSPECT_IF_UNDONE_AND_BARE if is_bare else SUSPECT_IF_UNDONE)
        or vandalism >= SUSPECT_IF_UNSEEN
        or is_tampering
        or _is_blanking(step)
        or _is_slip(step, undo.step)
    )


def _is_blanking(step: Step) -> bool:
    leeway = EXPLAINED_BLANKING if reason_in(step.comment) else 1
    return step.removals >= BLANKED_STATEMENTS * leeway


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
