"""A story from request to result, through the API and the forms."""

import io

import pytest

from app.stories.pages import EXAMPLE
from factdesk import limits
from factdesk.store.stories import StoryRecord
from tests.fixtures.application import in_both_setups

NEWS = "The Skarra Sound Bridge opened to traffic on Sunday"


@pytest.fixture
def analyse(client, run_jobs):
    def run(**request):
        accepted = client.post("/api/v1/stories", json=request)
        assert (accepted.status_code, accepted.json["status"]) == (202, "queued")
        run_jobs()
        return client.get(f"/api/v1/stories/{accepted.json['id']}").json

    return run


@in_both_setups
def test_news_is_highlighted_and_colour_is_not(analyse):
    story = analyse(html=EXAMPLE.read_text(encoding="utf-8"))
    assert (story["status"], story["error"]) == ("done", None)
    assert story["article"]["title"] == "Skarra Sound Bridge opens, two years late"
    highlighted = " ".join(s["text"] for s in story["sentences"] if s["highlighted"])
    assert NEWS in highlighted
    assert "breakfast" not in highlighted


def test_offsets_count_code_points(analyse):
    story = analyse(text="The mayor 🎉 resigned on Monday. Her deputy 𝒜 took office on Tuesday.")
    text = story["article"]["text"]
    assert len(story["sentences"]) == 2
    assert all(text[s["start"] : s["end"]] == s["text"] for s in story["sentences"])


def test_language_that_the_model_cannot_read_gets_a_message(analyse):
    story = analyse(text="Мост через пролив открылся в воскресенье. Его строили семь лет.")
    assert (story["status"], story["sentences"]) == ("failed", [])
    assert "Dutch" in story["error"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "exactly one"),
        ({"text": "One.", "html": "<p>Two.</p>"}, "exactly one"),
        ({"text": " \n"}, "empty"),
        ({"text": 7}, "text"),
        ({"url": "file:///etc/passwd"}, "not a link"),
        ({"text": "One.", "lang": "../x"}, "language code"),
        ([1], "valid"),
    ],
)
def test_bad_request_names_its_cause(client, body, cause):
    reply = client.post("/api/v1/stories", json=body)
    assert reply.status_code == 400
    assert cause in reply.json["error"]


@pytest.mark.parametrize("body", [b"{", b"\xff", rb'{"text": "half \ud83d a character"}'])
def test_broken_json_is_refused(client, body):
    reply = client.post("/api/v1/stories", data=body, content_type="application/json")
    assert reply.status_code == 400


@pytest.mark.parametrize("size", [limits.STORY_BYTES + 1, limits.REQUEST_BYTES + 1])
def test_oversized_story_is_refused_at_once(client, size):
    reply = client.post("/api/v1/stories", json={"text": "a" * size})
    assert reply.status_code == 413
    assert "MB" in reply.json["error"]


@in_both_setups
@pytest.mark.parametrize("path", ["/api/v1/stories/none", "/stories/none", "/jobs/%00"])
def test_unknown_result_is_not_found(client, path):
    assert client.get(path).status_code == 404


def test_upload_is_listed_for_its_sender_only(app, client, run_jobs):
    upload = {"file": (io.BytesIO(EXAMPLE.read_bytes()), "saved.html")}
    address = client.post("/stories", data=upload).location
    run_jobs()
    stranger = app.test_client()
    assert address in client.get("/").text
    assert address not in stranger.get("/").text
    assert NEWS in stranger.get(address).text


def test_markup_in_a_story_stays_text(client, run_jobs):
    text = "The firm <script>alert(1)</script> was sold for 3 million euros on Monday."
    address = client.post("/stories", data={"text": text}).location
    run_jobs()
    for page in (client.get(address).text, client.get("/").text):
        assert "&lt;script&gt;alert(1)" in page
        assert "<script>alert" not in page


@pytest.mark.parametrize("share", [False, True])
def test_pasted_text_is_reviewable_only_by_consent(analyse, services, share):
    story = analyse(text=f"{NEWS}.", share=share)
    with services.database.read() as session:
        assert session.get_one(StoryRecord, story["id"]).reviewable is share


def test_api_describes_itself(client):
    paths = client.get("/api/v1/openapi.json").json["paths"]
    assert "202" in paths["/api/v1/stories"]["post"]["responses"]
    assert all(path.startswith("/api/v1/") for path in paths)
