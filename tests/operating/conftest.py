from io import BytesIO

import pytest

from tests.fixtures.histories import harbour_history
from tests.fixtures.mediawiki import export_xml
from tests.fixtures.news import PARAGRAPHS


@pytest.fixture
def used_site(client, client_as, run_jobs):
    """A story and an uploaded history, each with a label. Gives their addresses in the API."""
    story = client.post("/api/v1/stories", json={"text": " ".join(PARAGRAPHS), "share": True})
    export = BytesIO(export_xml("Harbour", harbour_history(12)))
    history = client.post("/histories", data={"file": (export, "harbour.xml"), "share": "on"})
    run_jobs()
    annotator = client_as("annotator")
    for kind, label in [("sentence", "2"), ("edit", "grammar")]:
        item = annotator.post("/api/v1/review/next", json={"kind": kind}).json["items"][0]
        reply = annotator.put(f"/api/v1/review/items/{item['key']}/answer", json={"label": label})
        assert reply.status_code == 204, reply.text
    return [f"/api/v1/stories/{story.json['id']}", f"/api/v1{history.location}"]
