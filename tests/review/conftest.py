import itertools

import pytest

from factdesk.news.story import Article, ComparedPage, Match, Sentence, Story
from factdesk.store.jobs import Job, new_id
from factdesk.store.stories import StoryRecord


class Annotator:
    """Someone who works through the API, as the review page does."""

    def __init__(self, client):
        self.client = client

    def next(self, kind="sentence", **options):
        reply = self.client.post("/api/v1/review/next", json={"kind": kind, **options})
        assert reply.status_code == 200, reply.text
        return reply.json["items"]

    def answer(self, item, label, **more):
        reply = self.client.put(self.url(item, "answer"), json={"label": label, **more})
        assert reply.status_code == 204, reply.text

    def answer_all(self, label_for, kind="sentence"):
        answered = []
        while items := self.next(kind):
            for item in items:
                self.answer(item, label_for(item))
            answered += items
        return answered

    def url(self, item, part):
        return f"/api/v1/review/items/{item['key']}/{part}"


@pytest.fixture
def ann(client_as):
    return Annotator(client_as("annotator", "Ann"))


@pytest.fixture
def bob(client_as):
    return Annotator(client_as("annotator", "Bob"))


@pytest.fixture
def add_story(services):
    """Stores a finished story with the given scores, so that no test rests on a model's weights."""
    numbers = itertools.count()

    def add(scores, *, url=None, model="scorer-1", reviewable=True, matches=None):
        url = url or f"https://news.example/{next(numbers)}"
        sentences = [
            Sentence(
                text=text,
                start=0,
                end=0,
                score=score,
                grade=round(2 * score),
                highlighted=round(2 * score) > 0,
                hedged=False,
                match=Match(**matches[text]) if text in (matches or {}) else None,
            )
            for text, score in scores.items()
        ]
        page = ComparedPage(
            title="Skarra", lang="en", revision=7, protection=None, cites_story=False, model="j-1"
        )
        story = Story(
            source=url,
            article=Article(url=url, title="The bridge", lang="en", text=" ".join(scores)),
            sentences=sentences,
            page=page if matches else None,
            model=model,
        )
        with services.database.write() as session:
            job = Job(id=new_id(), kind="story", title=url, step="")
            job.end()
            session.add(job)
            session.flush()
            session.add(StoryRecord(id=job.id, name=url, reviewable=reviewable, story=story))
        return job.id

    return add


@pytest.fixture
def correct():
    """Opens a target's dialog and sends its form."""

    def send(client, job_id, target, **fields):
        form = client.get(f"/corrections/{job_id}", query_string={"target": target})
        assert form.status_code == 200, form.text
        key = form.text.split('name="key" value="')[1].split('"')[0]
        return client.post(f"/corrections/{job_id}", data={"target": target, "key": key, **fields})

    return send
