"""From a file of labels, in either format, to labels."""

import gzip
import io
import zlib

import chardet

from app.labels.lines import read_lines
from app.labels.sheets import read_sheet
from factdesk import limits
from factdesk.errors import InvalidInputError, TooLargeError
from factdesk.review.transfer import Labelled

GZIP_MAGIC = b"\x1f\x8b"


def read_labels(content: bytes, *, source: str) -> list[Labelled]:
    """The format, and the kind of each row, are told from the content."""
    text = _decode(_unpack(content, source), source)
    read = read_lines if text.lstrip().startswith(("{", "[")) else read_sheet
    labels = read(text, source=source) if text.strip() else []
    if not labels:
        raise InvalidInputError(f"{source} holds no labels.")
    return labels


def _unpack(content: bytes, source: str) -> bytes:
    if content.startswith(GZIP_MAGIC):
        try:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(
                limits.LABELS_UNPACKED_BYTES + 1
            )
        except (OSError, EOFError, zlib.error) as error:
            raise InvalidInputError(f"{source} cannot be unpacked: {error}.") from error
    if len(content) > limits.LABELS_UNPACKED_BYTES:
        megabytes = limits.LABELS_UNPACKED_BYTES // 10**6
        raise TooLargeError(f"{source} holds more than the limit of {megabytes} MB.")
    return content


def _decode(content: bytes, source: str) -> str:
    encoding = chardet.detect(content, max_bytes=len(content) + 1, prefer_superset=True)["encoding"]
    if encoding is None:
        raise InvalidInputError(f"{source} is not text. Save a workbook as CSV first.")
    return content.decode(encoding, "replace")
