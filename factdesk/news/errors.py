"""Why a link or a file gave no story. Pasting the text is the way forward from each of these."""

from typing import Literal

from factdesk import limits
from factdesk.errors import FactdeskError, TooLargeError

type Cause = Literal[
    "private_address",
    "unreachable",
    "timeout",
    "too_many_redirects",
    "forbidden",
    "not_found",
    "http_error",
    "pdf",
    "not_text",
    "paywall",
    "consent_wall",
    "bot_check",
    "front_page",
    "script_only",
    "no_story",
]


class UnreadableStoryError(FactdeskError):
    """There is no story to read. `code` is the cause."""

    def __init__(self, code: Cause, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def too_many_sentences() -> TooLargeError:
    limit = limits.STORY_SENTENCES
    return TooLargeError(f"The story is longer than the limit of {limit:,} sentences.")
