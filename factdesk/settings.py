"""What an operator can set, through `FACTDESK_*` environment variables."""

import os
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from factdesk.errors import InvalidInputError

type Device = Literal["auto", "cpu", "cuda"]
type LogFormat = Literal["text", "json"]

PREFIX = "FACTDESK_"
# Names a folder with a file for each secret setting, such as `factdesk_secret_key`.
SECRETS_FOLDER = f"{PREFIX}SECRETS_FOLDER"


def _split_on_commas(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _fold_case(value: str) -> str:
    return value.strip().lower()


Hosts = Annotated[frozenset[str], NoDecode, BeforeValidator(_split_on_commas)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True, frozen=True)

    home: Path = Field(default_factory=lambda: user_data_path("factdesk", appauthor=False))
    database_url: str | None = None
    broker_url: str | None = None
    wiki_api: str = "https://{lang}.wikipedia.org/w/api.php"
    contact: str | None = None
    allow_hosts: Hosts = frozenset()
    device: Annotated[Device, BeforeValidator(_fold_case)] = "auto"
    analyses_per_minute: PositiveInt = 60
    secret_key: SecretStr | None = None
    server_names: Hosts = frozenset()
    proxies: NonNegativeInt = 0
    log_format: Annotated[LogFormat, BeforeValidator(_fold_case)] = "text"
    metrics_token: SecretStr | None = None
    keep_days: Annotated[PositiveInt, Field(le=36_500)] | None = None

    def make_home(self) -> Path:
        """The data folder, which only its owner may read."""
        self.home.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.home


def load_settings() -> Settings:
    secrets = os.environ.get(SECRETS_FOLDER) or None
    if secrets and not Path(secrets).is_dir():
        raise InvalidInputError(f"{SECRETS_FOLDER} is {secrets!r}, which is no folder.")
    try:
        return Settings(_secrets_dir=secrets)
    except ValidationError as error:
        problem = error.errors()[0]
        name = PREFIX + str(problem["loc"][0]).upper()
        raise InvalidInputError(f"{name} is {problem['input']!r}. {problem['msg']}.") from error
