"""What Factdesk asks a wiki. It only ever reads."""

import datetime as dt
from dataclasses import dataclass

from factdesk.errors import FactdeskError
from factdesk.wiki.address import Address, BadAddressError, parse_address, special_address
from factdesk.wiki.api import Api, Json
from factdesk.wiki.snapshot import Snapshot

SEARCH_CHARACTERS = 300
CHOICES = 30
CHOICES_NAMED = 5
MOST_WITH_TEXT = 50
MOST_WITHOUT_TEXT = 500
# A short link, an interwiki prefix and a special page may lead to one another, but not for ever.
MOST_DETOURS = 4
REVISION_FIELDS = "ids|timestamp|user|comment|sha1|tags"


class UnclearPageError(FactdeskError):
    """The address leads to no article. `choices` are titles on `lang`'s wiki that may be meant."""

    def __init__(self, message: str, *, lang: str, choices: list[str]) -> None:
        named = ", ".join(f"“{title}”" for title in choices[:CHOICES_NAMED])
        super().__init__(f"{message} Did you mean {named}?" if choices else message)
        self.lang, self.choices = lang, choices


class MissingPageError(UnclearPageError):
    code = "missing_page"


class DisambiguationError(UnclearPageError):
    code = "disambiguation"


class HiddenTextError(FactdeskError):
    code = "hidden_text"


@dataclass(frozen=True, slots=True, kw_only=True)
class FoundPage:
    """`protection` is the group that may edit, such as "autoconfirmed", or None if all may."""

    lang: str
    id: int
    title: str
    latest_revision_id: int
    protection: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class PageText:
    """One revision's text. Categories are the page's present ones, without their prefix."""

    page: FoundPage
    revision_id: int
    timestamp: dt.datetime
    text: str
    categories: tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Batch:
    """Consecutive revisions, newest first. `resume` asks for the older ones, if there are any.

    `digests` has the SHA-1 of each text by revision id, but none for a text that is withheld.
    """

    snapshots: list[Snapshot]
    digests: dict[int, str]
    resume: dict[str, str] | None


@dataclass(frozen=True)
class Wiki:
    api: Api

    def address(self, text: str, *, lang: str | None = None) -> Address:
        return parse_address(text, api=self.api.template, lang=lang)

    def find(self, address: Address) -> FoundPage:
        """The page that `address` leads to, through redirects."""
        return _found(*self._look_up(address))

    def read(self, address: Address) -> PageText:
        """The revision that `address` names, or else the page's current one."""
        fields = {"rvprop": f"{REVISION_FIELDS}|content", "rvslots": "main", "cllimit": "max"}
        address, page = self._look_up(address, "revisions", "categories", **fields)
        found = _found(address, page)
        snapshot = _snapshot(page["revisions"][0])
        if address.step:
            snapshot = self._step(found, snapshot, address.step)
        if snapshot.text is None:
            raise HiddenTextError(f"The wiki hides the text of revision {snapshot.id}.")
        return PageText(
            page=found,
            revision_id=snapshot.id,
            timestamp=snapshot.timestamp,
            text=snapshot.text,
            categories=tuple(c["title"].partition(":")[2] for c in page.get("categories", [])),
        )

    def revisions(
        self, lang: str, page_id: int, *, limit: int, text: bool, start: dict[str, str]
    ) -> Batch:
        """One request's worth of a history. The wiki may give fewer than `limit`.

        `start` is empty for the newest, an earlier batch's `resume`, or `from_time` or `from_id`.
        """
        answer = self.api.query(
            lang,
            prop="revisions",
            pageids=page_id,
            rvprop=f"{REVISION_FIELDS}|content" if text else REVISION_FIELDS,
            rvslots="main",
            rvlimit=min(limit, MOST_WITH_TEXT if text else MOST_WITHOUT_TEXT),
            **start,
        )
        page = answer["query"]["pages"][0]
        if page.get("missing"):
            raise MissingPageError("The page has been deleted.", lang=lang, choices=[])
        revisions = page.get("revisions", [])
        return Batch(
            snapshots=[_snapshot(revision) for revision in revisions],
            digests={r["revid"]: r["sha1"] for r in revisions if _is_readable(r, text=text)},
            resume=start | answer["continue"] if "continue" in answer else None,
        )

    def suggest(self, lang: str, prefix: str, *, limit: int) -> list[str]:
        """Titles of articles that start with what has been typed."""
        typed = prefix.strip()[:SEARCH_CHARACTERS]
        return self._titles(lang, "prefixsearch", pssearch=typed, pslimit=limit) if typed else []

    def search(self, lang: str, words: str, *, limit: int) -> list[str]:
        """Titles of the articles that best match `words`, in the wiki's search syntax."""
        typed = words.strip()[:SEARCH_CHARACTERS]
        options: Json = {"srnamespace": 0, "srwhat": "text", "srprop": "", "srlimit": limit}
        return self._titles(lang, "search", srsearch=typed, **options) if typed else []

    def articles_named(self, lang: str, names: list[str]) -> list[str]:
        """The articles that `names` lead to, without disambiguation pages."""
        titles = "|".join(name for name in names if "|" not in name)
        answer = self.api.query(
            lang, titles=titles, redirects=1, prop="pageprops", ppprop="disambiguation"
        )
        pages = answer.get("query", {}).get("pages", [])
        return [p["title"] for p in pages if "pageid" in p and not p["ns"] and "pageprops" not in p]

    def _titles(self, lang: str, module: str, **parameters: str | int) -> list[str]:
        answer = self.api.query(lang, list=module, **parameters)
        return [hit["title"] for hit in answer["query"][module]]

    def _look_up(self, address: Address, *props: str, **fields: str) -> tuple[Address, Json]:
        """The address that the detours end at, and what the wiki says about its page."""
        fields |= {"inprop": "protection", "ppprop": "disambiguation", "iwurl": "1"}
        fields["prop"] = "|".join(["info", "pageprops", *props])
        for _ in range(MOST_DETOURS):
            if address.short_link is not None:
                address = self.address(self.api.expand(address.lang, address.short_link))
                continue
            answer = self.api.query(address.lang, **fields, **_selector(address)).get("query", {})
            page = (answer.get("pages") or [{}])[0]
            if "interwiki" in answer:
                address = self.address(answer["interwiki"][0]["url"])
            elif page.get("special"):
                address = self._special(address.lang, page["title"])
            else:
                self._check(address, page)
                return address, page
        raise BadAddressError("The address leads round in circles.")

    def _special(self, lang: str, title: str) -> Address:
        name, _, argument = title.partition(":")[2].partition("/")
        answer = self.api.query(lang, meta="siteinfo", siprop="specialpagealiases")
        names = {
            alias.replace("_", " ").casefold(): page["realname"]
            for page in answer["query"]["specialpagealiases"]
            for alias in page["aliases"]
        }
        return special_address(lang, names.get(name.casefold(), name), argument)

    def _check(self, address: Address, page: Json) -> None:
        lang, title = address.lang, page.get("title")
        if page.get("invalid"):
            raise BadAddressError(f"That is no page's title. {page.get('invalidreason', '')}")
        if page.get("missing") and title:
            message = f"The {lang} wiki has no page “{title}”."
            raise MissingPageError(message, lang=lang, choices=self._similar(lang, title))
        if page.get("missing") or not page:
            message = f"The {lang} wiki has no such page or revision. It may have been deleted."
            raise MissingPageError(message, lang=lang, choices=[])
        # Whoever gives a number has seen the page, and means it.
        if address.title and "disambiguation" in page.get("pageprops", {}):
            answer = self.api.query(
                lang, prop="links", pageids=page["pageid"], plnamespace=0, pllimit=CHOICES
            )
            choices = [link["title"] for link in answer["query"]["pages"][0].get("links", [])]
            message = f"“{title}” is a disambiguation page."
            raise DisambiguationError(message, lang=lang, choices=choices)

    def _similar(self, lang: str, title: str) -> list[str]:
        try:
            return self.suggest(lang, title, limit=CHOICES_NAMED)
        except FactdeskError:
            # That the page is missing is the answer, with or without suggestions.
            return []

    def _step(self, page: FoundPage, snapshot: Snapshot, step: str) -> Snapshot:
        """At either end of the history the wiki stays on the same revision, and so does this."""
        start = {} if step == "cur" else from_id(snapshot.id)
        if step == "next":
            start["rvdir"] = "newer"
        limit = 1 if step == "cur" else 2
        return self.revisions(page.lang, page.id, limit=limit, text=True, start=start).snapshots[-1]


def from_time(newest: dt.datetime) -> dict[str, str]:
    return {
        "rvstart": newest.astimezone(dt.UTC).replace(tzinfo=None).isoformat("T", "seconds") + "Z"
    }


def from_id(revision_id: int) -> dict[str, str]:
    return {"rvstartid": str(revision_id)}


def _selector(address: Address) -> Json:
    if address.revision_id is not None:
        return {"revids": address.revision_id}
    page: Json = {"titles": address.title} if address.title else {"pageids": address.page_id}
    return page | {"redirects": 1, "converttitles": 1} if address.follow_redirect else page


def _found(address: Address, page: Json) -> FoundPage:
    levels = {rule["type"]: rule["level"] for rule in page.get("protection", [])}
    return FoundPage(
        lang=address.lang,
        id=page["pageid"],
        title=page["title"],
        latest_revision_id=page["lastrevid"],
        protection=levels.get("edit"),
    )


def _text(revision: Json) -> str | None:
    text: str | None = revision.get("slots", {}).get("main", {}).get("content")
    return text


def _is_readable(revision: Json, *, text: bool) -> bool:
    """Hidden text has no SHA-1. That a text is lost shows only when it is asked for."""
    return "sha1" in revision and not (text and _text(revision) is None)


def _snapshot(revision: Json) -> Snapshot:
    return Snapshot(
        id=revision["revid"],
        timestamp=dt.datetime.fromisoformat(revision["timestamp"]),
        user=revision.get("user"),
        anonymous=bool(revision.get("anon") or revision.get("temp")),
        comment=revision.get("comment"),
        text=_text(revision),
        tags=tuple(revision.get("tags", ())),
    )
