"""Real inputs from the data folder."""

import gzip
from pathlib import Path

import click

data_argument = click.argument(
    "data", type=click.Path(exists=True, file_okay=False, path_type=Path)
)


def news_pages(data: Path) -> list[bytes]:
    paths = sorted((data / "news" / "pages").glob("*.html.gz"))
    return [gzip.decompress(path.read_bytes()) for path in paths]
