"""A page's statements, each worded so that it can be understood on its own."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from factdesk.wiki.history import Page
from factdesk.wiki.readable.parts import Kind
from factdesk.wiki.readable.relevance import is_appendix, is_layout
from factdesk.wiki.readable.statements import Statement, read_statements

SUBJECT_MARK = " | "

_UNIT_IN_NAME = re.compile(
    r"[ _](ft|m|cm|km|mi|km2|sq[ _]mi|ha|acre|kg|lbs?|mph|km/h)\d?$", re.IGNORECASE
)
_BARE_NUMBER = re.compile(r"[\d.,]+")
# Fields whose names are also those of display settings.
_DESCRIBES_SUBJECT = re.compile(r"width|breedte|colou?rs|kleuren|style|size|title", re.IGNORECASE)
_SETTING_VALUE = re.compile(r"#\w+|auto|[yn]|\d+ ?(?:px|em)|[\W_]*")
_POSITION_FIELD = re.compile(
    r"coord|^(?:lat|long?)(?:[dms]|ns|ew|itude|_.*)$|^unit_pref", re.IGNORECASE
)
# In pairs such as `leader_title1` and `leader_name1`, one field's value is the other's label.
_LABEL_WORD = re.compile(r"(?<=_)(?:type|title|label)(?=\d*$)")


@dataclass(frozen=True, slots=True)
class Passage:
    """`label` says what a field, list item or table row is about."""

    statement: Statement
    label: str

    @property
    def text(self) -> str:
        return f"{self.label}: {self.statement.text}" if self.label else self.statement.text


def subject_of(title: str) -> str:
    """What a story would call the page's subject: the title without its disambiguation."""
    return re.split(r" \(|, ", title, maxsplit=1)[0]


def as_evidence(subject: str, text: str) -> str:
    """A passage as the judge reads it. The subject stands in for its pronouns and missing nouns."""
    return f"{subject}{SUBJECT_MARK}{text}"


def read_passages(page: Page, wikitext: str) -> list[Passage]:
    statements = read_statements(wikitext, page.lang)
    fields = {each.field: each.text for each in reversed(statements) if each.field}
    passages = (
        passage
        for statement in statements
        if not is_appendix(statement.section)
        for passage in _passages(statement, fields)
    )
    return list(
        {(passage.text, passage.statement.section): passage for passage in passages}.values()
    )


def _passages(statement: Statement, fields: Mapping[str, str]) -> Iterator[Passage]:
    if statement.field is None:
        yield Passage(statement, "" if statement.kind == Kind.SENTENCE else statement.section)
    elif _states_a_fact(statement.field, statement.text, fields):
        yield _field_passage(statement, statement.field, fields)


def _states_a_fact(field: str, value: str, fields: Mapping[str, str]) -> bool:
    if _SETTING_VALUE.fullmatch(value) or _POSITION_FIELD.search(field):
        return False
    if _LABEL_WORD.search(field) and _LABEL_WORD.sub("name", field) in fields:
        return False
    if field.endswith("_in") and field.removesuffix("_in") + "_ft" in fields:
        return False
    return bool(_DESCRIBES_SUBJECT.fullmatch(field)) or not is_layout(field, value)


def _field_passage(statement: Statement, field: str, fields: Mapping[str, str]) -> Passage:
    name, value = field, statement.text
    if (unit := _UNIT_IN_NAME.search(field)) and _BARE_NUMBER.fullmatch(value):
        name, value = field[: unit.start()], f"{value} {unit[1].replace('_', ' ')}"
        if inches := fields.get(f"{name}_in"):
            value += f" {inches} in"
    labels = (re.sub(r"(?<=_)name(?=\d*$)", word, field) for word in ("type", "title", "label"))
    label = next((fields[each] for each in labels if each != field and each in fields), None)
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]|\d+$", " ", name).lower().split()
    if as_of := fields.get(f"{name.partition('_')[0]}_as_of"):
        words.append(f"({as_of})" if as_of != value else "")
    return Passage(replace(statement, text=value), label or " ".join(words).strip())
