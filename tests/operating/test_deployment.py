import subprocess

from sqlalchemy import make_url

from benchmarks.rig.site import SERVICES
from factdesk.paths import ROOT
from factdesk.settings import load_settings
from tests.support import program


def test_only_the_web_port_is_published():
    assert [name for name, service in SERVICES.items() if "ports" in service] == ["web"]


def test_secrets_are_made_once_and_differ_between_sites(tmp_path, monkeypatch):
    def make(folder):
        folder.mkdir(exist_ok=True)
        subprocess.run([program("sh"), ROOT / "deploy" / "make-secrets.sh", folder], check=True)
        monkeypatch.setenv("FACTDESK_SECRETS_FOLDER", str(folder))
        return load_settings()

    settings = make(tmp_path / "one")
    assert make(tmp_path / "one") == settings
    assert make(tmp_path / "other").secret_key != settings.secret_key
    password = (tmp_path / "one" / "postgres_password").read_text()
    assert make_url(settings.database_url).password == password
    assert len(password) == 64
    redis_password = make_url(settings.broker_url).password
    assert (tmp_path / "one" / "redis.conf").read_text() == f"requirepass {redis_password}"
