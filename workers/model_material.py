"""A site's labels and stored results, as the rows that each kind of model reads."""

from pydantic import BaseModel
from sqlalchemy.orm import Session

from models.versions import Kind


def labelled_rows(session: Session, kind: Kind) -> list[BaseModel]:
    return []
