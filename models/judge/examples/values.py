"""Made-up values, spelt as a page would give them and as a story might."""

import datetime as dt
import math
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from babel.dates import format_date
from babel.numbers import format_compact_decimal, format_decimal
from babel.units import format_unit

from factdesk.compare.passages import Passage

type Value = str | float | dt.date
type Names = Mapping[str, Sequence[str]]

# Invented names, for where there are no pages to take real ones from.
STAND_IN_NAMES: Names = {
    "person": ["Ada Voss", "Tom Okafor", "Mira Lindqvist", "Jan de Wit", "Lucia Marr", "Ravi Shah"],
    "place": ["Eastmere", "Port Alder", "Veldhaven", "Kingsmoor", "San Telmo", "Oakridge"],
    "org": ["Harbour Post", "Northgate United", "Bramley Group", "Zuiderlicht", "Corvex"],
    "work": ["Low Tide", "The Glass Orchard", "Night Ferry", "Winterlicht", "Paper Kings"],
}

_FIELDS_WITH_NAMES = {
    "person": "director|author|writer|producer|spouse|starring|editor|founder|president|architect"
    "|creator|composer|commander|successor|predecessor|leader|current members|cinematography",
    "place": "birth place|death place|location|city|place|origin|residence|region|state|counties",
    "org": "publisher|label|distributor|manufacturer|owner|operator|alma mater|studio|party|company"
    "|developer|network|employer|builder|affiliations|production companies|associated acts",
    "work": "album|followed by|preceded by|last single|next single|last album|next album|nickname"
    "|notable works|series|title",
}
_NAME = re.compile(r"[A-Z][\w'-]+(?: [A-Z][\w'-]+){0,3}")

# For each kind of measure, the units to choose from, by their size in the base unit.
_UNITS: dict[str, list[dict[str, float]]] = {
    "length": [{"meter": 1, "foot": 0.3048}, {"kilometer": 1000, "mile": 1609.344}],
    "area": [{"hectare": 1e4, "acre": 4046.856}, {"square-kilometer": 1e6, "square-mile": 2.59e6}],
    "mass": [{"kilogram": 1, "pound": 0.45359}, {"tonne": 1000}],
    "speed": [{"kilometer-per-hour": 1, "mile-per-hour": 1.609344}],
}
_CARDINALS = {
    "en": "zero one two three four five six seven eight nine ten eleven twelve",
    "nl": "nul één twee drie vier vijf zes zeven acht negen tien elf twaalf",
}
_ORDINALS = {
    "en": "zeroth first second third fourth fifth sixth seventh eighth ninth tenth",
    "nl": "nulde eerste tweede derde vierde vijfde zesde zevende achtste negende tiende",
}
_ROUNDED_DOWN = {
    "en": ["about", "some", "more than", "over", "just over", "at least"],
    "nl": ["ongeveer", "zo'n", "ruim", "meer dan", "zeker"],
}
_ROUNDED_UP = {
    "en": ["around", "roughly", "nearly", "almost", "just under"],
    "nl": ["circa", "bijna", "een kleine"],
}


def names_in(passages: Iterable[Passage]) -> dict[str, list[str]]:
    """Real names of people, places, organisations and works, from infobox fields."""
    kinds = {
        label: kind for kind, found in _FIELDS_WITH_NAMES.items() for label in found.split("|")
    }
    names = defaultdict[str, list[str]](list)
    for passage in passages:
        if passage.statement.field and (kind := kinds.get(passage.label)):
            parts = (part.strip('*" ') for part in passage.statement.text.split(","))
            names[kind] += [
                part
                for part in parts
                if _NAME.fullmatch(part) and (kind != "person" or " " in part)
            ]
    return names


@dataclass(frozen=True, slots=True)
class ValueMaker:
    names: Names
    rng: Random

    def draw(self, kind: str, limits: tuple[float, float]) -> Value:
        if kind == "person":
            first, last = self.rng.choices(self.names[kind], k=2)
            return f"{first.split()[0]} {last.split()[-1]}"
        if kind in self.names:
            return self.rng.choice(self.names[kind])
        if kind in ("year", "date"):
            days = round(self.rng.expovariate(1 / 15_000)) % 150_000
            return dt.date(2027, 1, 1) - dt.timedelta(days)
        size = math.exp(self.rng.uniform(*map(math.log, limits)))
        return float(f"{size:.3g}") if kind not in ("count", "rank") else float(round(size))

    def other(self, kind: str, value: Value) -> Value:
        """A value that could be mistaken for `value`, and is clearly not it."""
        sign = self.rng.choice([-1, 1])
        if isinstance(value, dt.date):
            by_years = kind == "year" or self.rng.random() < 0.4
            days = self.rng.randint(366, 5000) if by_years else self.rng.randint(1, 90)
            return value + dt.timedelta(sign * days)
        if isinstance(value, str):
            return self.draw(kind, (0, 0))
        changed = value * self.rng.uniform(1.2, 2) ** sign
        if kind in ("count", "rank"):
            return float(round(changed)) if round(changed) not in (value, 0) else value + 1
        return float(f"{changed:.3g}")

    def spell(self, kind: str, value: Value, lang: str, *, loosely: bool) -> str:
        """A story spells `loosely`: rounded, in words, in another unit or by surname."""
        if isinstance(value, str):
            return self._name(kind, value, loosely=loosely)
        if isinstance(value, dt.date):
            return self._date(kind, value, lang, loosely=loosely)
        if kind == "rank":
            return self._ordinal(int(value), lang)
        words = _CARDINALS[lang].split()
        if kind == "count" and value < len(words) and self.rng.random() < (0.8 if loosely else 0.3):
            return words[int(value)]
        unit = None
        if kind in _UNITS:
            units = _UNITS[kind][-1 if value > 2 * max(_UNITS[kind][-1].values()) else 0]
            unit = self.rng.choice(list(units))
            value = float(f"{value / units[unit]:.3g}")
        qualifier = ""
        if loosely and value > 30 and self.rng.random() < 0.35:
            rounded = float(f"{value:.2g}")
            qualifier = self.rng.choice((_ROUNDED_UP if rounded > value else _ROUNDED_DOWN)[lang])
            value = rounded
        return f"{qualifier} {self._amount(kind, value, unit, lang)}".strip()

    def _name(self, kind: str, name: str, *, loosely: bool) -> str:
        if kind == "person" and loosely and self.rng.random() < 0.15:
            return name.split()[-1]
        if kind == "place" and not loosely and self.rng.random() < 0.4:
            return f"{name}, {self.rng.choice(self.names[kind])}"
        return name

    def _date(self, kind: str, date: dt.date, lang: str, *, loosely: bool) -> str:
        patterns = ["d MMMM y", "MMMM d, y"] if lang == "en" else ["d MMMM y"]
        if kind == "year":
            patterns = ["y"] if loosely else ["y", "y", "y", "MMMM y", *patterns]
        elif loosely:
            patterns.append("d MMMM")
        return format_date(date, self.rng.choice(patterns), locale=lang)

    def _ordinal(self, rank: int, lang: str) -> str:
        words = _ORDINALS[lang].split()
        if rank < len(words) and self.rng.random() < 0.7:
            return words[rank]
        ending = "th" if 11 <= rank <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(rank % 10, "th")
        return f"{rank}{ending if lang == 'en' else 'e'}"

    def _amount(self, kind: str, value: float, unit: str | None, lang: str) -> str:
        if unit and self.rng.random() < 0.5:
            return format_unit(value, f"{kind}-{unit}", "short", locale=lang)
        if unit:
            return format_unit(value, f"{kind}-{unit}", locale=lang)
        number = format_decimal(value, locale=lang)
        if value >= 1e6 and (kind == "money" or value % 10_000 == 0):
            number = format_compact_decimal(
                value, format_type="long", locale=lang, fraction_digits=2
            )
        if kind == "percent":
            return number + self.rng.choice(["%", " per cent" if lang == "en" else " procent"])
        if kind == "money":
            return f"€{number}" if lang == "en" else f"{number} euro"
        return number
