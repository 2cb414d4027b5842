"""Patterns for phrases, which read badly with every space escaped."""

import re


def wording(pattern: str) -> re.Pattern[str]:
    """Ignores case. A space is a space, and a line break with its indent is only layout."""
    return re.compile(re.sub(r"\s*\n\s*", "", pattern), re.IGNORECASE)
