"""Which pages a story is about: names to search the wiki for, and a ranking of what it finds."""

from collections import Counter
from collections.abc import Iterable, Iterator

from factdesk.compare.passages import subject_of
from factdesk.compare.wording import Wording, read_wording, span_of
from factdesk.news.story import Article

NAMES_SEARCHED = 4
PARAGRAPHS_READ = 60
# A mention in the headline, or in the first paragraph, counts this many times.
HEADLINE_WEIGHT, OPENING_WEIGHT = 3, 2
# A full name is more often a page's title than a single word is.
FULL_NAME_BONUS = 1.5


def search_names(article: Article, *, count: int = NAMES_SEARCHED) -> list[str]:
    """The story's main names, in their fullest form, the most prominent first."""
    return [name for name, _ in _prominence(article).most_common(count)]


def rank_titles(article: Article, titles: Iterable[str]) -> list[str]:
    """The titles that the story names, the likeliest first. Ties keep the search's order."""
    names = [
        (_content_words(name, article.lang), weight)
        for name, weight in _prominence(article).items()
    ]
    story = frozenset[str]().union(*(wording.stems for wording, _ in _paragraphs(article)))

    def fit(title: str) -> float:
        words = _content_words(subject_of(title), article.lang)
        named = max(
            (weight * (len(words & name) / len(words | name)) ** 2 for name, weight in names),
            default=0.0,
        )
        # What the story does not mention, as in "Mercury (planet)", counts against a title.
        found = [word.stem in story for word in read_wording(title, article.lang).words]
        return named * (1 + sum(found)) / (1 + len(found))

    fits = {title: fit(title) for title in titles}
    return sorted((title for title in fits if fits[title]), key=lambda title: -fits[title])


def _paragraphs(article: Article) -> list[tuple[Wording, int]]:
    first, *rest = article.text.split("\n", PARAGRAPHS_READ)[:PARAGRAPHS_READ]
    weighed = [(article.title or "", HEADLINE_WEIGHT), (first, OPENING_WEIGHT)]
    weighed += [(paragraph, 1) for paragraph in rest]
    return [(read_wording(text, article.lang), weight) for text, weight in weighed]


def _prominence(article: Article) -> Counter[str]:
    """Each name's weighted mentions. "Fraser" counts for "Dawn Fraser"."""
    headline, *body = _paragraphs(article)
    plain = {word.folded for text, _ in body for word in text.words if not word.capitalised}
    mentions = Counter[str]()
    for wording, weight in body:
        for name in _names(wording, plain):
            mentions[name] += weight
    # Headlines may capitalise every word, so they only add weight to the names in the body.
    for name in mentions:
        if name.casefold() in headline[0].text.casefold():
            mentions[name] += headline[1]
    for credited in (article.publisher, *article.authors):
        mentions.pop(credited or "", None)
    full_names = [name for name, _ in mentions.most_common() if " " in name]
    prominence = Counter[str]()
    for name, weight in mentions.items():
        full = next((full for full in full_names if full.endswith(f" {name}")), name)
        prominence[full] += round(weight * 2 * (FULL_NAME_BONUS if " " in full else 1))
    return prominence


def _names(wording: Wording, plain: set[str]) -> Iterator[str]:
    """A word that opens a sentence is part of no name if the story also has it in lower case."""
    for name in wording.names():
        opens = wording.text[: name[0].start].rstrip(" \"“‘'")[-1:] in ".!?:"
        words = name[1:] if opens and name[0].folded in plain else name
        if (words and not words[-1].folded.endswith(("day", "dag"))) or len(words) > 1:
            yield wording.text[slice(*span_of(words))]


def _content_words(text: str, lang: str) -> frozenset[str]:
    words = read_wording(text, lang).words
    return frozenset(word.folded for word in words if word.is_content) or frozenset([text])
