"""The site's active version of a model, for commands that run without a server."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from factdesk.settings import Settings
from models.model import Model
from models.versions import Kind, ModelError


def load_active[M: Model[Any]](model_type: type[M], settings: Settings) -> M:
    folder = None if _surely_shipped(model_type.kind, settings) else _ask(model_type.kind, settings)
    return model_type.load(folder, device=settings.device)


def _surely_shipped(kind: Kind, settings: Settings) -> bool:
    """Looks in the embedded database without SQLAlchemy, which takes 0.3 s to import."""
    if settings.database_url:
        return False
    path = settings.home / "factdesk.sqlite"
    if not path.exists():
        return True
    query = "SELECT version FROM model_activations WHERE kind = ? ORDER BY id DESC LIMIT 1"
    try:
        with closing(sqlite3.connect(path)) as connection:
            return connection.execute(query, [kind]).fetchone() in {None, (None,)}
    except sqlite3.Error:
        return False


def _ask(kind: Kind, settings: Settings) -> Path | None:
    from sqlalchemy import inspect
    from sqlalchemy.exc import DatabaseError

    from factdesk.store.database import Database
    from factdesk.store.registry import Activation, latest_activation
    from models.registry import folder_of

    try:
        with closing(Database(settings)) as database, database.read() as session:
            if not inspect(session.connection()).has_table(Activation.__tablename__):
                return None
            return folder_of(session, settings, latest_activation(session, kind).version)
    except DatabaseError as error:
        raise ModelError(f"The database cannot say which {kind} is active: {error.orig}") from error
