"""Pairs made up from the wordings in relations.toml."""

import tomllib
from dataclasses import dataclass
from random import Random

from pydantic import BaseModel, TypeAdapter

from factdesk.compare.passages import as_evidence
from models.judge.examples.values import Names, Value, ValueMaker
from models.judge.pairs import DATA, Label, PairRow

DUTCH_SHARE = 0.22
FIELD_SHARE = 0.55

_DESCRIPTIONS = {
    "person": {"en": "he|she|he|she|the veteran|the former star", "nl": "hij|ze|hij|de oud-speler"},
    "organisation": {
        "en": "it|the company|the club|the party|the school|the firm|the group|the side|the body",
        "nl": "het bedrijf|de club|de partij|de school|de vereniging",
    },
    "place": {"en": "it|the town|the village|the district|the community", "nl": "de stad|het dorp"},
    "structure": {
        "en": "it|the building|the bridge|the road|the venue|the ship|the centre|the monument",
        "nl": "het gebouw|de brug|de weg|het schip|de attractie",
    },
    "work": {
        "en": "it|the album|the film|the book|the game|the series|the record",
        "nl": "het album|de film|het boek|de plaat",
    },
    "event": {
        "en": "it|the event|the tournament|the tour|the show|the season|the disaster",
        "nl": "het toernooi|het evenement|de ramp|de tournee",
    },
}
_TITLE_KINDS = {"person": "person", "organisation": "org", "place": "place", "work": "work"}
_ATTRIBUTIONS = {
    "en": [
        ", officials said on Monday",
        ", according to a statement released late on Thursday",
        ", a spokeswoman confirmed",
        ", which came as little surprise to those who have followed the story",
        ", local media reported, citing people familiar with the matter",
    ],
    "nl": [", zo werd dinsdag bekend", ", meldt een woordvoerder", ", blijkt uit nieuwe cijfers"],
}
_AND = {"en": ", and ", "nl": " en "}


class Relation(BaseModel, extra="forbid"):
    value: str
    range: tuple[float, float] = (0, 0)
    many: bool = False
    group: str | None = None
    fields: list[str]
    en: list[str]
    nl: list[str]


def read_relations() -> dict[str, list[Relation]]:
    """The relations by the kind of their subject."""
    table = tomllib.loads((DATA / "relations.toml").read_text(encoding="utf-8"))
    return TypeAdapter(dict[str, list[Relation]]).validate_python(table)


def relation_pairs(names: Names, count: int, seed: int) -> list[PairRow]:
    rng = Random(seed)
    values = ValueMaker(names, rng)
    relations = read_relations()
    pairs: list[PairRow] = []
    kinds = [kind for kind, its_own in relations.items() for _ in its_own]
    while len(pairs) < count:
        kind = rng.choice(kinds)
        title = str(values.draw(_TITLE_KINDS.get(kind, "org"), (0, 0)))
        lang, page_lang = ("nl" if rng.random() < DUTCH_SHARE else "en" for _ in range(2))
        pairs += _Scene(kind, title, lang, page_lang, relations[kind], values, rng).pairs()
    return pairs


@dataclass(frozen=True, slots=True)
class _Scene:
    """A made-up page about `title`, and a story about it."""

    kind: str
    title: str
    lang: str
    page_lang: str
    relations: list[Relation]
    values: ValueMaker
    rng: Random

    def pairs(self) -> list[PairRow]:
        relation = self.rng.choice(self.relations)
        rival, aside = self._unrelated(relation), self._unrelated(relation)
        value = self._draw(relation)
        wrong = self.values.other(relation.value, value)
        passage = self._passage(relation, value, aside)
        distractor = self._passage(rival, self._draw(rival), None)
        true, false = self._claim(relation, value), self._claim(relation, wrong)
        contradicted: Label = "neutral" if relation.many else "refutes"
        pairs: list[tuple[str, str, Label]] = [
            (true, passage, "supports"),
            (false, passage, contradicted),
            (self._claim(relation, wrong), distractor, "neutral"),
        ]
        roll = self.rng.random()
        if roll < 0.15:
            stranger = str(self.values.draw(_TITLE_KINDS.get(self.kind, "org"), (0, 0)))
            pairs += self._about(stranger, relation, [value, wrong], passage)
        elif roll < 0.3:
            news = self._claim(rival, self._draw(rival)) + _AND[self.lang]
            if rival is not aside and not (rival.group and rival.group == aside.group):
                pairs += [(news + true, passage, "neutral"), (news + false, passage, contradicted)]
        elif roll < 0.45 and rival.value == relation.value:
            pairs.append((true, self._passage(rival, value, None), "neutral"))
        elif relation.value in ("count", "money", "percent") and roll < 0.85:
            pairs += self._in_periods(true, false, passage)
        return [self._row(*pair) for pair in pairs]

    def _draw(self, relation: Relation) -> Value:
        return self.values.draw(relation.value, relation.range)

    def _unrelated(self, relation: Relation) -> Relation:
        """Mostly one with the same kind of value, which is the easiest to mistake for it."""
        others = [
            other
            for other in self.relations
            if other is not relation and (other.group is None or other.group != relation.group)
        ]
        alike = [other for other in others if other.value == relation.value]
        return self.rng.choice(alike if alike and self.rng.random() < 0.7 else others)

    def _about(
        self, stranger: str, relation: Relation, values: list[Value], passage: str
    ) -> list[tuple[str, str, Label]]:
        claims = (self._clause(relation, value, self.lang, stranger, True) for value in values)
        return [(claim, passage, "neutral") for claim in claims if stranger in claim]

    def _in_periods(self, true: str, false: str, passage: str) -> list[tuple[str, str, Label]]:
        """A figure for one year or season says nothing about that of another."""
        year = self.rng.randint(1950, 2026)
        other = year + self.rng.choice([-10, -4, -2, -1, 1, 1, 2, 5])
        seasons = self.rng.random() < 0.3
        this, that = (f"{y}–{(y + 1) % 100:02}" if seasons else str(y) for y in (year, other))
        dated = f"{passage.removesuffix('.')} in {this}." if passage.endswith(".") else None
        dated = dated or f"{passage} ({this})"
        return [
            (f"{true} in {this}", dated, "supports"),
            (f"{false} in {this}", dated, "refutes"),
            (f"{false} in {that}", dated, "neutral"),
        ]

    def _claim(self, relation: Relation, value: Value) -> str:
        return self._clause(relation, value, self.lang, self._mention(self.lang), True)

    def _passage(self, relation: Relation, value: Value, aside: Relation | None) -> str:
        lang = self.page_lang
        if self.rng.random() < FIELD_SHARE:
            spelt = self.values.spell(relation.value, value, lang, loosely=False)
            return f"{self.rng.choice(relation.fields)}: {spelt}"
        clauses = [self._clause(relation, value, lang, self._mention(lang), False)]
        if aside and self.rng.random() < 0.5:
            clauses.append(self._clause(aside, self._draw(aside), lang, self._mention(lang), False))
            self.rng.shuffle(clauses)
        return _sentence(_AND[lang].join(clauses))

    def _mention(self, lang: str) -> str:
        if self.rng.random() < 0.6:
            return self.rng.choice(_DESCRIPTIONS[self.kind][lang].split("|"))
        by_surname = self.kind == "person" and self.rng.random() < 0.6
        return self.title.split()[-1] if by_surname else self.title

    def _clause(
        self, relation: Relation, value: Value, lang: str, mention: str, loosely: bool
    ) -> str:
        possessives = {"he": "his", "she": "her", "it": "its", "ze": "haar"}
        possessive = possessives.get(mention, f"{mention}'s" if lang == "en" else "zijn")
        wording = self.rng.choice(relation.en if lang == "en" else relation.nl)
        spelt = self.values.spell(relation.value, value, lang, loosely=loosely)
        return wording.format(s=mention, p=possessive, v=spelt)

    def _row(self, claim: str, passage: str, label: Label) -> PairRow:
        if self.rng.random() < 0.15:
            claim += self.rng.choice(_ATTRIBUTIONS[self.lang])
        return PairRow(
            claim=_sentence(claim),
            evidence=as_evidence(self.title, passage),
            label=label,
            lang=self.lang,
            evidence_lang=self.page_lang,
        )


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
