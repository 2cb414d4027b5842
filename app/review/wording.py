"""What each label is called, what it means, and the key that gives it."""

from dataclasses import dataclass

from flask_babel import lazy_gettext as _
from flask_babel.speaklater import LazyString

from factdesk.review.content import Kind


@dataclass(frozen=True, slots=True)
class Choice:
    key: str
    name: LazyString
    meaning: LazyString
    examples: LazyString | None = None


KIND_NAMES = {Kind.SENTENCE: _("Sentences"), Kind.EDIT: _("Edits"), Kind.MATCH: _("Matches")}

QUESTIONS = {
    Kind.SENTENCE: _("Would a careful editor use this sentence?"),
    Kind.EDIT: _("What does this change do?"),
    Kind.MATCH: _("What does the passage say about this fact?"),
}

ADVICE = {
    Kind.SENTENCE: _(
        "Think of adding or changing a fact on the Wikipedia page of a person, organisation, "
        "place, work or event that the story is about. A story can have no such sentence."
    ),
    Kind.EDIT: _(
        "Choose the most prominent intention, judged from the change itself. "
        "The edit summary is a hint, and may be about another block."
    ),
    Kind.MATCH: _("Judge the sentence's main fact, by the passage that is shown."),
}

CHOICES = {
    Kind.SENTENCE: {
        "2": Choice(
            "2",
            _("News"),
            _(
                "A lasting, checkable fact that is the story's news, or would change an infobox "
                "or lead."
            ),
            _(
                "A signing, appointment, death, verdict, result, record, release, merger, law "
                "passed, casualty count."
            ),
        ),
        "1": Choice(
            "1",
            _("Background"),
            _("A checkable fact that a page could well carry, but background or detail."),
            _("Career history, earlier events, contract terms, a notable official position."),
        ),
        "0": Choice(
            "0",
            _("Nothing"),
            _("Nothing for an encyclopedia."),
            _(
                "Opinion, colour, most quotations, forecasts, rumour, advice, play-by-play, "
                "private persons, site furniture."
            ),
        ),
    },
    Kind.EDIT: {
        "fact_update": Choice(
            "f",
            _("Fact update"),
            _("A stated value or state is replaced because newer or better facts exist."),
            _(
                "A count, date, name, status or office changes; “will” becomes “did”; a value is "
                "corrected; an infobox field or list of facts gains or changes a value."
            ),
        ),
        "elaboration": Choice(
            "e",
            _("Elaboration"),
            _("New content is added."),
            _(
                "A new sentence, clause or paragraph with new information, with or without a "
                "citation; a new image with a caption."
            ),
        ),
        "clarification": Choice(
            "c",
            _("Clarification"),
            _("What is there is made more specific or explained; no new claim."),
            _("A gloss, qualifier, attribution, first name or fuller place name."),
        ),
        "rephrase": Choice(
            "p",
            _("Rephrase"),
            _("Other words, same meaning."),
            _("Reordering, moved text, tone and neutral wording, a reworded heading."),
        ),
        "grammar": Choice(
            "g",
            _("Grammar"),
            _("Spelling, grammar, punctuation, capitals."),
            _("Spacing inside prose."),
        ),
        "simplifying": Choice(
            "s",
            _("Simplifying"),
            _("Content is deleted as irrelevant, repeated or too detailed."),
            _("A deleted image; any deletion of content with no sign that its truth is doubted."),
        ),
        "verification": Choice(
            "v",
            _("Verification"),
            _("Content is deleted, or marked as doubtful, because it is unverified or wrong."),
            _(
                "Removal of unsourced, speculative or disputed claims; adding a “citation needed” "
                "tag."
            ),
        ),
        "reference": Choice(
            "r",
            _("Reference"),
            _("Only citations or external links change."),
            _("Adding, repairing or removing a citation, further reading or an external link."),
        ),
        "wikification": Choice(
            "w",
            _("Wikification"),
            _("Only markup or housekeeping changes."),
            _(
                "Wiki links, formatting, templates, categories, language links, “see also”, image "
                "size, maintenance banners, hidden comments."
            ),
        ),
        "vandalism": Choice(
            "d",
            _("Vandalism"),
            _("Deliberate damage."),
            _(
                "Nonsense, insults, test edits, blanking, spam, plainly false values. Partisan "
                "but serious edits are not vandalism."
            ),
        ),
        "recovery": Choice(
            "b",
            _("Recovery"),
            _("Damage is undone."),
            _(
                "Removing vandalism, or restoring what it removed. Undoing a serious edit takes "
                "the category of what the undoing does."
            ),
        ),
    },
    Kind.MATCH: {
        "stated": Choice(
            "s",
            _("Stated"),
            _("The page already says the sentence's main fact, in any wording or unit."),
        ),
        "conflict": Choice(
            "c",
            _("Conflict"),
            _("The page gives another value or state for the same thing."),
            _("It is out of date, or one of the two is wrong."),
        ),
        "new": Choice("n", _("New"), _("The page neither says nor contradicts it.")),
    },
}
