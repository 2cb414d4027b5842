"""`factdesk history`."""

from collections.abc import Iterator
from itertools import chain, islice

from app.cli.page_options import Form, PageRequest, page_command


@page_command
def history(request: PageRequest, form: Form) -> Iterator[str]:
    """Classify every edit of a page, oldest first.

    PAGE is a title, any Wikipedia address, or a MediaWiki export (plain, gz, bz2 or xz).
    """
    from app.cli.history_report import history_text
    from app.cli.page_source import open_history
    from factdesk.wiki.formats import history_csv, history_json

    opened = open_history(request)
    revisions = opened.revisions()
    # Most faults in an export show by its first revision, and should come before any output.
    first = list(islice(revisions, 1))
    write = {"text": history_text, "json": history_json, "csv": history_csv}[form]
    yield from write(opened.origin, opened.model, chain(first, revisions))
