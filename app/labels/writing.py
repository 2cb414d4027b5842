"""From the store to a file of labels."""

from collections.abc import Iterator
from typing import Literal

from sqlalchemy.orm import Session

from app.labels.lines import write_lines
from app.labels.sheets import write_sheet
from factdesk.review.content import Kind
from factdesk.review.transfer import export_answers, export_settled

type Format = Literal["jsonl", "csv"]


def write_labels(session: Session, kind: Kind, form: Format, *, answers: bool) -> Iterator[str]:
    """The settled labels or, with `answers`, what each annotator said."""
    labels = (export_answers if answers else export_settled)(session, kind)
    return write_sheet(kind, labels) if form == "csv" else write_lines(labels)
