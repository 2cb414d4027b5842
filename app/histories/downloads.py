"""Results as files, streamed."""

import re
from collections.abc import Iterable
from itertools import chain
from typing import Literal
from urllib.parse import quote

from flask import Response

type FileForm = Literal["csv", "json"]

MEDIA_TYPES = {"csv": "text/csv", "json": "application/json"}
NAME_CHARACTERS = 80


def download(pieces: Iterable[str], name: str, form: FileForm) -> Response:
    if form == "csv":
        # Without this mark, Excel takes the file to be in a legacy encoding.
        pieces = chain(["\N{BYTE ORDER MARK}"], pieces)
    stem = re.sub(r"\W+", "-", name).strip("-")[-NAME_CHARACTERS:]
    disposition = f"attachment; filename*=UTF-8''{quote(stem)}.{form}"
    return Response(
        pieces, mimetype=MEDIA_TYPES[form], headers={"Content-Disposition": disposition}
    )
