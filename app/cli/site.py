"""What the commands that use a site's records share."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from factdesk.store.database import Database


@contextmanager
def open_database() -> Iterator[Database]:
    from factdesk.settings import load_settings
    from factdesk.store.database import Database
    from factdesk.store.schema import migrate

    with closing(Database(load_settings())) as database:
        migrate(database)
        yield database
