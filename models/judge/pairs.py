"""A row of the judge's data."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from factdesk.compare.wording import Wording, read_wording

type Label = Literal["supports", "refutes", "neutral"]

DATA = Path(__file__).parent / "data"
LABELS: tuple[Label, ...] = ("supports", "refutes", "neutral")


class PairRow(BaseModel):
    """The evidence is in the claim's language unless `evidence_lang` says otherwise."""

    claim: str
    evidence: str
    label: Label | None = None
    lang: str = "en"
    evidence_lang: str | None = None

    def wordings(self) -> tuple[Wording, Wording]:
        return (
            read_wording(self.claim, self.lang),
            read_wording(self.evidence, self.evidence_lang or self.lang),
        )
