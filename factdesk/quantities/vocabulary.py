"""The words of a language that quantities are made of. Most come from CLDR, through Babel."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from babel import Locale, localedata
from babel.numbers import format_compact_decimal, get_decimal_symbol
from babel.units import format_unit

from factdesk.quantities.values import Qualifier, Unit

DAY = 86_400
FOOT, INCH = Unit("length", 0.3048), Unit("length", 0.0254)

# Each unit's CLDR name, then its symbols and the spellings that CLDR lacks.
_UNITS: list[tuple[str, Unit, str]] = [
    ("concentr-percent", Unit("percent"), "%|pct|per cent"),
    ("length-millimeter", Unit("length", 0.001), "mm"),
    ("length-centimeter", Unit("length", 0.01), "cm"),
    ("length-meter", Unit("length"), "m|meters"),
    ("length-kilometer", Unit("length", 1000), "km"),
    ("length-inch", INCH, "″"),
    ("length-foot", FOOT, "ft|′"),
    ("length-yard", Unit("length", 0.9144), "yd"),
    ("length-mile", Unit("length", 1609.344), "mi"),
    ("area-square-meter", Unit("area"), "m²|m2|sq m"),
    ("area-square-kilometer", Unit("area", 1e6), "km²|km2|sq km"),
    ("area-square-foot", Unit("area", 0.09290304), "sq ft|sqft|ft²|ft2"),
    ("area-square-mile", Unit("area", 2_589_988.11), "sq mi|sqmi|mi²|mi2"),
    ("area-hectare", Unit("area", 1e4), "ha"),
    ("area-acre", Unit("area", 4046.856), ""),
    ("volume-liter", Unit("volume", 0.001), ""),
    ("volume-cubic-meter", Unit("volume"), "m³|m3|kuub"),
    ("volume-gallon", Unit("volume", 0.003785412), "gal"),
    ("mass-gram", Unit("mass", 0.001), ""),
    ("mass-kilogram", Unit("mass"), "kg|kilo|kilos|kilo's"),
    ("mass-tonne", Unit("mass", 1000), "ton|tons|tonnes"),
    ("mass-pound", Unit("mass", 0.45359237), "lb|lbs"),
    ("mass-stone", Unit("mass", 6.35029318), ""),
    ("speed-kilometer-per-hour", Unit("speed"), "km/h|kph|km/u|km/uur|km per uur|km an hour"),
    ("speed-mile-per-hour", Unit("speed", 1.609344), "mph|miles an hour"),
    ("speed-knot", Unit("speed", 1.852), "kn"),
    ("power-kilowatt", Unit("power"), "kw"),
    ("power-megawatt", Unit("power", 1000), "mw"),
    ("power-horsepower", Unit("power", 0.7457), "hp|bhp|pk"),
    ("temperature-celsius", Unit("celsius"), "°c"),
    ("temperature-fahrenheit", Unit("fahrenheit"), "°f"),
    ("duration-second", Unit("duration"), "sec|seconden"),
    ("duration-minute", Unit("duration", 60), "min"),
    ("duration-hour", Unit("duration", 3600), "uren"),
    ("duration-day", Unit("duration", DAY), ""),
    ("duration-week", Unit("duration", 7 * DAY), ""),
    ("duration-month", Unit("duration", 30.4375 * DAY), ""),
    ("duration-year", Unit("duration", 365.25 * DAY), "jarige|jarig|jaren"),
    ("duration-decade", Unit("duration", 3652.5 * DAY), ""),
]

# Dollars are one currency here: texts seldom say whose they mean.
_CURRENCIES = {
    "dollar": "$|usd|dollar|dollars|us dollars|us-dollar|dólares|dollari",
    "euro": "€|eur|euro|euros|euro's",
    "sterling": "£|gbp|pounds sterling|pond|pfund|livres sterling|libras|sterline",
    "yen": "¥|jpy|yen",
    "rupee": "₹|inr|rs|rs.|rupees",
    "franc": "chf|francs|frank|franken",
    "guilder": "ƒ|gulden|guilders",
    "rouble": "₽|roubles|rubles|roebel",
}

_SCALES = {"k": 1e3, "lakh": 1e5, "mln": 1e6, "mn": 1e6, "mio": 1e6, "crore": 1e7}
_SCALES |= {"bn": 1e9, "mld": 1e9, "mrd": 1e9, "tn": 1e12}

_QUALIFIERS = {
    Qualifier.ABOUT: {
        "en": "about|around|some|roughly|approximately|approx.|an estimated|estimated|circa|c.|ca."
        "|close to|~|±",
        "nl": "ongeveer|zo'n|zo’n|rond|rond de|naar schatting|om en nabij|een kleine|pakweg",
        "de": "etwa|rund|ungefähr|zirka|schätzungsweise",
        "fr": "environ|quelque|approximativement",
        "es": "unos|unas|alrededor de|aproximadamente|cerca de",
        "it": "all'incirca|approssimativamente",
        "pt": "cerca de|aproximadamente|uns",
    },
    Qualifier.JUST_OVER: {
        "en": "just over|a little over|slightly over|a shade over|a touch over|just above"
        "|slightly more than|a little more than|just more than",
        "nl": "ruim|iets meer dan|net meer dan|net boven de|iets boven de|een dikke",
        "de": "gut|etwas mehr als|knapp über",
        "fr": "un peu plus de",
        "es": "algo más de|poco más de",
        "it": "poco più di",
        "pt": "pouco mais de",
    },
    Qualifier.JUST_UNDER: {
        "en": "nearly|almost|just under|a little under|slightly under|a shade under|just below"
        "|just short of|just shy of|slightly less than|a little less than|not quite",
        "nl": "bijna|krap|iets minder dan|net geen|net onder de|tegen de",
        "de": "fast|knapp|beinahe|nahezu",
        "fr": "près de|presque",
        "es": "casi",
        "it": "quasi",
        "pt": "quase",
    },
    Qualifier.OVER: {
        "en": "over|more than|above|upwards of|in excess of|greater than|higher than|longer than"
        "|older than|larger than|exceeding|exceeded|exceeds|>",
        "nl": "meer dan|boven de",
        "de": "mehr als|über",
        "fr": "plus de",
        "es": "más de",
        "it": "più di|oltre",
        "pt": "mais de",
    },
    Qualifier.UNDER: {
        "en": "under|less than|fewer than|below|lower than|shorter than|younger than"
        "|smaller than|<",
        "nl": "minder dan|onder de|nog geen",
        "de": "weniger als|unter",
        "fr": "moins de",
        "es": "menos de",
        "it": "meno di",
        "pt": "menos de",
    },
    Qualifier.AT_LEAST: {
        "en": "at least|no fewer than|no less than|a minimum of|≥",
        "nl": "minstens|ten minste|tenminste|zeker|minimaal",
        "de": "mindestens|wenigstens",
        "fr": "au moins",
        "es": "al menos|por lo menos",
        "it": "almeno",
        "pt": "pelo menos|ao menos",
    },
    Qualifier.AT_MOST: {
        "en": "at most|up to|no more than|not more than|a maximum of|≤",
        "nl": "hooguit|hoogstens|maximaal|niet meer dan|ten hoogste",
        "de": "höchstens|bis zu|maximal",
        "fr": "au plus|jusqu'à|jusqu’à",
        "es": "como máximo",
        "it": "al massimo",
        "pt": "no máximo",
    },
}

# Numbers that are not spelt as cardinals or ordinals.
_IDIOMS: dict[str, dict[str, float]] = {
    "en": {"twice": 2, "thrice": 3, "a dozen": 12, "half a dozen": 6, "two dozen": 24}
    | {"half a million": 5e5, "half a billion": 5e8, "a quarter of a million": 2.5e5},
    "nl": {"eenmaal": 1, "tweemaal": 2, "driemaal": 3, "viermaal": 4, "vijfmaal": 5}
    | {"tweevoudig": 2, "drievoudig": 3, "viervoudig": 4, "vijfvoudig": 5}
    | {"anderhalf": 1.5, "anderhalve": 1.5, "half miljoen": 5e5, "half miljard": 5e8},
    "de": {"zweimal": 2, "dreimal": 3, "viermal": 4, "anderthalb": 1.5, "halbe million": 5e5},
}


@dataclass(frozen=True, slots=True)
class Words[T]:
    """Phrases with their meanings, and a pattern that prefers the longest."""

    meanings: dict[str, T]
    pattern: str

    def __getitem__(self, phrase: str) -> T:
        return self.meanings[_key(phrase)]


@dataclass(frozen=True, slots=True)
class Vocabulary:
    decimal_mark: str
    months: Words[int]
    scales: Words[float]
    units: Words[Unit]
    currencies: Words[Unit]
    qualifiers: Words[Qualifier]
    idioms: Words[float]


@lru_cache(maxsize=32)
def vocabulary(lang: str) -> Vocabulary:
    """The words of `lang` on top of the English ones, which templates on every wiki use."""
    locale = Locale.parse(lang if localedata.exists(lang) else "en")
    locales = [Locale("en", "GB"), Locale("en"), locale]
    currencies = [
        (name, Unit(f"money {currency}"))
        for currency, names in _CURRENCIES.items()
        for name in names.split("|")
    ]
    return Vocabulary(
        decimal_mark=get_decimal_symbol(locale),
        months=_words(month for each in locales for month in _months(each)),
        scales=_words([*_SCALES.items(), *(scale for each in locales for scale in _scales(each))]),
        units=_words([*(unit for each in locales for unit in _units(each)), *currencies]),
        currencies=_words(currencies),
        qualifiers=_words(
            (phrase, qualifier)
            for qualifier, phrases in _QUALIFIERS.items()
            for phrase in f"{phrases['en']}|{phrases.get(lang, '')}".split("|")
        ),
        idioms=_words(_IDIOMS.get(lang, _IDIOMS["en"]).items()),
    )


def _words[T](entries: Iterable[tuple[str, T]]) -> Words[T]:
    spellings = {re.sub(r"[\s-]+", " ", phrase): meaning for phrase, meaning in entries if phrase}
    longest_first = sorted(spellings, key=len, reverse=True)
    return Words(
        {_key(phrase): meaning for phrase, meaning in spellings.items()},
        "|".join(re.escape(phrase).replace(r"\ ", r"[\s-]") for phrase in longest_first),
    )


def _key(phrase: str) -> str:
    # A pattern that ignores case takes a dotless or dotted "i" for "i"; case folding does not.
    return re.sub(r"[\s-]+", " ", re.sub("[ıİ]", "i", phrase).casefold())


def _months(locale: Locale) -> Iterator[tuple[str, int]]:
    for context in ("format", "stand-alone"):
        for width in ("abbreviated", "wide"):
            for month, name in locale.months[context][width].items():
                yield name.rstrip("."), month


def _scales(locale: Locale) -> Iterator[tuple[str, float]]:
    for scale in (1e3, 1e6, 1e9, 1e12):
        for count in (1, 2):
            spelt = format_compact_decimal(count * scale, format_type="long", locale=locale)
            if named := re.fullmatch(rf"{count}\s(\D+)", spelt):
                yield named[1], scale


def _units(locale: Locale) -> Iterator[tuple[str, Unit]]:
    for name, unit, symbols in _UNITS:
        for count in (1, 2):
            yield format_unit(count, name, locale=locale).replace(str(count), "").strip(), unit
        for symbol in symbols.split("|"):
            yield symbol, unit
