"""The PAGE argument and its options, which `history` and `timeline` share."""

import functools
import json
import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Literal, cast

import click

from factdesk.errors import FactdeskError

type Form = Literal["text", "json", "csv"]

OPTIONS = [
    click.argument("page"),
    click.option("--lang", help="The wiki of a bare title, such as nl.  [default: en]"),
    click.option("--title", help="Which page to read, in an export of several."),
    click.option("--since", metavar="DATE", help="From this year, month, day or time on (UTC)."),
    click.option("--until", metavar="DATE", help="Up to and including this one."),
    click.option(
        "--count", type=click.IntRange(1, 2**31 - 1), metavar="N", help="Only the newest N."
    ),
    click.option("--json", "as_json", is_flag=True, help="Print JSON."),
    click.option("--csv", "as_csv", is_flag=True, help="Print CSV."),
]


@dataclass(frozen=True, kw_only=True)
class PageRequest:
    page: str
    lang: str | None
    title: str | None
    since: str | None
    until: str | None
    count: int | None


def page_command(report: Callable[[PageRequest, Form], Iterable[str]]) -> click.Command:
    """Make a command of a function that yields its output piece by piece."""

    @functools.wraps(report)
    def run(*, as_json: bool, as_csv: bool, **options: object) -> None:
        if as_json and as_csv:
            raise click.UsageError("Give --json or --csv, not both.")
        request = PageRequest(**cast(Any, options))
        form: Form = "json" if as_json else "csv" if as_csv else "text"
        _print(report(request, form), form, source=request.page)

    return click.command(functools.reduce(lambda f, option: option(f), reversed(OPTIONS), run))


def _print(pieces: Iterable[str], form: Form, *, source: str) -> None:
    printed = False
    try:
        for piece in pieces:
            printed = True
            if form == "text":
                click.echo(piece, nl=False)
            else:
                sys.stdout.buffer.write(piece.encode())
    except FactdeskError as error:
        if form == "json":
            # What was printed stays unclosed, so that nothing takes it for a whole result.
            click.echo("\n" * printed + json.dumps({"source": source, "error": str(error)}))
        raise
    sys.stdout.flush()
