"""Counts and flags that describe an edit in any language. None is negative."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import LCSseq, Levenshtein

from factdesk.wiki.diff.align import without_equal_ends
from factdesk.wiki.diff.words import Op, Segment
from factdesk.wiki.edits import Edit
from models.classifier.cues import SUMMARY_CUES, TEXT_CUES
from models.classifier.markup import KINDS, opening, peel

# Sizes count the whole change. What costs more than a scan looks at this much of each side.
CLOSELY_READ = 1_000
# A share from 0 to 1 is stretched to the range of the counts.
SHARE = 10

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")
_SENTENCE_END = re.compile(r"[.!?][\"”')]?(?:\s|$)")
_REPEATED = re.compile(r"([^\W\d]|[!?])\1\1")
_SECTION = re.compile(r"^\s*/\*.{0,300}?\*/")
_LINK_TARGET = re.compile(r"\[\[[^\[\]|]*\||\[\[|\]\]")
_MARKS = ("\n", ",", "(", '"', "!", "=", "|", "px")


def describe(edits: Sequence[Edit]) -> NDArray[np.float32]:
    """A row of features for each edit, on a logarithmic scale."""
    rows = [_revision(edit) + _summary(edit.comment) + _text(edit.segments) for edit in edits]
    return np.log1p(np.array(rows, dtype=np.float32))


def summary_text(comment: str | None) -> str:
    """What the editor wrote, without the section's name and the targets of links."""
    return _LINK_TARGET.sub("", _SECTION.sub("", (comment or "")[:CLOSELY_READ])).strip()


def _revision(edit: Edit) -> list[float]:
    return [
        edit.only_moved,
        edit.anonymous is True,
        edit.anonymous is False,
        edit.reverts is True,
        edit.reverts is False,
        edit.reverted is True,
        edit.reverted is False,
        min(edit.blocks or 0, 50),
    ]


@lru_cache(maxsize=256)
def _summary(comment: str | None) -> list[float]:
    text = summary_text(comment)
    return [
        bool(text),
        (comment or "").startswith("/*"),
        text.startswith("+"),
        text.startswith("-"),
        "?" in text,
        *SUMMARY_CUES.count(set(_WORD.findall(text.lower()))),
    ]


def _text(segments: Sequence[Segment]) -> list[float]:
    before = "".join([part.text for part in segments if part.op is not Op.ADDED])
    after = "".join([part.text for part in segments if part.op is not Op.REMOVED])
    removed = [part.text for part in segments if part.op is Op.REMOVED]
    added = [part.text for part in segments if part.op is Op.ADDED]
    left = segments[0].text if segments and segments[0].op is Op.KEPT else ""
    right = segments[-1].text if segments and segments[-1].op is Op.KEPT else ""
    start = opening(after if left else "")
    old_prose, old_layers = peel(start + before)
    new_prose, new_layers = peel(start + after)
    return [
        *_place(left, right),
        *_runs(removed),
        *_runs(added),
        *_layers(old_layers, new_layers),
        *_prose(old_prose, new_prose),
    ]


def _place(left: str, right: str) -> list[float]:
    line = left[left.rfind("\n") + 1 :].lstrip()
    last, following = left.rstrip()[-1:], right.lstrip()[:1]
    return [
        len(line),
        len(right),
        line.startswith("|"),
        line.startswith("*"),
        last == "=",
        last in ".>",
        following.isupper(),
        following.islower(),
        following in ".,",
        line.count("="),
        line.rfind("[[") > line.rfind("]]"),
        line.rfind("{{") > line.rfind("}}"),
        line.count("[[") > line.count("]]") and "px" in line + right,
        "date=" in line or "url=" in line or "date=" in right,
    ]


def _runs(runs: list[str]) -> list[float]:
    text = "".join(runs)
    size, text = len(text), text[:CLOSELY_READ]
    return [
        len(runs),
        size,
        text.isspace(),
        "http" in text,
        text.lstrip()[:1].isupper(),
        *map(text.count, _MARKS),
    ]


def _layers(old: dict[int, str], new: dict[int, str]) -> list[float]:
    """For each kind of markup: how much went, how much came, and whether it is there at all."""
    sizes = [0.0] * (3 * len(KINDS))
    for kind in old.keys() | new.keys():
        sizes[3 * kind : 3 * kind + 3] = *_sizes(old.get(kind, ""), new.get(kind, "")), 1
    return sizes


def _sizes(old: str, new: str) -> tuple[int, int]:
    """How many characters were removed, and how many added."""
    if old == new:
        return 0, 0
    old, new = _middles(old, new)
    common = LCSseq.similarity(old[:CLOSELY_READ], new[:CLOSELY_READ])
    return len(old) - common, len(new) - common


def _middles(old: str, new: str) -> tuple[str, str]:
    a, b, c, d = without_equal_ends(old, new, separator=" ")
    return old[a:b], new[c:d]


def _prose(old: str, new: str) -> list[float]:
    """What changed for a reader of the rendered page."""
    whole = len(old)
    old, new = _middles(old.strip(), new.strip())
    sizes = _sizes(old, new)
    old, new = old[:CLOSELY_READ], new[:CLOSELY_READ]
    old_words, new_words = _WORD.findall(old), _WORD.findall(new)
    old_set, new_set = set(old_words), set(new_words)
    gone = [word for word in old_words if word not in new_set]
    come = [word for word in new_words if word not in old_set]
    old_letters, new_letters = "".join(old_words).lower(), "".join(new_words).lower()
    gone_text, come_text = " ".join(gone).lower(), " ".join(come).lower()
    return [
        *sizes,
        SHARE * sizes[0] / (whole + 1),
        old == new,
        old_words == new_words,
        old_letters == new_letters,
        len(old_set & new_set),
        Levenshtein.distance(old_letters, new_letters, score_cutoff=20),
        Levenshtein.distance(gone_text, come_text, score_cutoff=20),
        SHARE * LCSseq.normalized_similarity(gone_text[:200], come_text[:200]),
        bool(gone and come),
        *_words(old, gone, gone_text),
        *_words(new, come, come_text),
        *_numbers(gone, come),
    ]


def _words(prose: str, words: list[str], lowered: str) -> list[float]:
    return [
        len(words),
        len(_SENTENCE_END.findall(prose)),
        sum(map(str.istitle, words)),
        sum(map(str.isupper, words)),
        max(map(len, words), default=0),
        _REPEATED.search(lowered) is not None,
        SHARE * sum(map(lowered.count, "aeiou")) / (len(lowered) + 1),
        *TEXT_CUES.count(lowered.split()),
    ]


def _numbers(gone: list[str], come: list[str]) -> list[float]:
    old, new = _values(gone), _values(come)
    ratio = (new[0] + 1) / (old[0] + 1) if old and new else 0
    return [
        len(old),
        len(new),
        any(1800 < value < 2100 for value in old),
        any(1800 < value < 2100 for value in new),
        bool(old and new) and old != new,
        ratio > 1,
        min(max(ratio, 1 / ratio), 1e4) if ratio else 0,
    ]


def _values(words: list[str]) -> list[int]:
    digits = (word.replace(",", "").replace(".", "") for word in words if word[0].isdecimal())
    return [int(number[:15]) for number in digits]


FEATURES: int = describe([Edit(segments=())]).shape[1]
