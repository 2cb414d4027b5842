"""What the commands that train and run models share."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from models.model import Model
    from models.versions import Kind

KIND_FOR_ROWS: dict[str, Kind] = {"articles": "scorer", "edits": "classifier", "pairs": "judge"}

ROWS_FILE = click.Path(exists=True, dir_okay=False, allow_dash=True, path_type=Path)
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
NEW_FOLDER = click.Path(file_okay=False, path_type=Path)

model_option = click.option(
    "--model", "folder", type=FOLDER, help="A version's folder, in place of the active one."
)


def load_model(kind: Kind, folder: Path | None) -> Model[Any]:
    from factdesk.settings import load_settings
    from models.active import load_active
    from models.model import model_class

    if folder is None:
        return load_active(model_class(kind), load_settings())
    return model_class(kind).load(folder, device=load_settings().device)
