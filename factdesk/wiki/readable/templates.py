"""What the common templates of the English, Dutch, German, French and Spanish wikis show.

A template that is not known here renders as nothing: most are banners, icons and navigation.
"""

import datetime as dt
import re
from collections.abc import Callable
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.dates import format_date
from babel.numbers import format_decimal

from factdesk.wiki.readable.syntax import Template

type Renderer = Callable[[Template, Locale], str]

_NUMBER = re.compile(r"[-+−]?\d[\d.,+/ ]*")
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,15}(?:\.[0-9]{1,9})?")
_ISO_DATE = re.compile(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})")
_RANGE_WORDS = {"-", "–", "to", "to(-)", "and", "and(-)", "or", "by", "x", "×", "+/-", "a", "y"}
_UNITS = {"C": "°C", "F": "°F", "sqmi": "sq mi", "sqft": "sq ft", "cuft": "cu ft", "kn": "knots"}
_POWERS = str.maketrans("23", "²³")
_MAGNITUDES = {"e3": "thousand ", "e6": "million ", "e9": "billion "}
_CURRENCIES = {
    **dict.fromkeys(["us$", "usd", "dollar"], "US$"),
    **dict.fromkeys(["€", "eur", "euro", "euros"], "€"),
    **dict.fromkeys(["£", "gbp"], "£"),
    **dict.fromkeys(["inr", "inrconvert", "₹"], "₹"),
    **dict.fromkeys(["¥", "jpy", "yen"], "¥"),
    **dict.fromkeys(["a$", "aud", "au$"], "A$"),
    **dict.fromkeys(["ca$", "cad"], "CA$"),
}
_INDIAN_MAGNITUDES = {"k": "thousand", "l": "lakh", "c": "crore", "m": "million", "b": "billion"}
_SYMBOLS = {
    **dict.fromkeys(["nbsp", "sp", "space", "spaces", "thinsp", "break", "br"], " "),
    **dict.fromkeys(["snd", "spnd", "spaced ndash", "spaced en dash", "dash", "sndash"], " – "),
    **dict.fromkeys(["·", "•", "dot", "middot", "bull"], ", "),
    **dict.fromkeys(["ndash", "en dash", "--"], "–"),
    **dict.fromkeys(["mdash", "em dash"], "—"),
    **dict.fromkeys(["'", "`", "okina"], "&#39;"),
    "'s": "&#39;s",
    "!": "&#124;",
    "=": "&#61;",
    "nbhyph": "-",
    "ier": "Ier",
    "won": "Won",
    "nom": "Nominated",
    "nominated": "Nominated",
    "yes": "Yes",
    "no": "No",
}


def render_template(template: Template, lang: str) -> str:
    """The text of a template whose parameters hold no further templates."""
    return _renderer(template.key)(template, _locale(lang)) or _country(template, _locale(lang))


@cache
def _locale(lang: str) -> Locale:
    try:
        return Locale.parse("en_GB" if lang == "en" else lang, sep="_")
    except ValueError, UnknownLocaleError:
        return Locale("en", "GB")


def _renderer(key: str) -> Renderer:
    if renderer := _BY_NAME.get(key):
        return renderer
    return next((renderer for name, renderer in _BY_PATTERN if name.fullmatch(key)), _symbol)


def _symbol(template: Template, _: Locale) -> str:
    return _SYMBOLS.get(template.key, "")


def _country(template: Template, locale: Locale) -> str:
    """Country templates are named by their ISO code, as in `{{NL}}` or `{{DEU}}`."""
    name = template.name
    if not (name.isupper() and len(name) in {2, 3}) or template.positional:
        return ""
    code = get_global("territory_aliases").get(name, [name])[0]
    return str(locale.territories.get(code, name if len(name) == 3 else ""))


def _own_name(template: Template, _: Locale) -> str:
    return template.name


def _first(template: Template, locale: Locale) -> str:
    first = next(iter(template.positional), "") or template.get("text", "quote", "texte")
    return first or _symbol(template, locale)


def _last(template: Template, _: Locale) -> str:
    return template.positional[-1] if template.positional else template.get("text", "texte")


def _words(template: Template, _: Locale) -> str:
    return " ".join(template.positional)


def _list(template: Template, _: Locale) -> str:
    return "\n".join(item.lstrip("*#") for item in template.positional)


def _quotation(template: Template, locale: Locale) -> str:
    text = _first(template, locale)
    return text and f"“{text}”"


def _ship(template: Template, _: Locale) -> str:
    return " ".join([template.name.upper(), *template.positional[:1]])


def _fraction(template: Template, _: Locale) -> str:
    parts = template.positional if len(template.positional) > 1 else ["1", *template.positional]
    return " ".join([*parts[:-2], "/".join(parts[-2:])])


def _time(template: Template, _: Locale) -> str:
    parts = [*template.positional, *filter(None, map(template.get, "hms"))]
    return ":".join(part.zfill(2) if index else part for index, part in enumerate(parts) if part)


def _century(template: Template, locale: Locale) -> str:
    return f"{_first(template, locale)}e siècle"


def _grouped(number: str, locale: Locale) -> str:
    if not _PLAIN_NUMBER.fullmatch(number):
        return number
    return format_decimal(number, locale=locale, decimal_quantization=False)


def _number(template: Template, locale: Locale) -> str:
    return _grouped(_first(template, locale), locale)


def _number_and_unit(template: Template, locale: Locale) -> str:
    units = [*template.positional[1:], template.get("u", "ul")]
    spelled = (unit.translate(_POWERS) if unit.isdecimal() else f" {unit}" for unit in units)
    return _number(template, locale) + "".join(spelled).rstrip()


def _metres(template: Template, locale: Locale) -> str:
    return f"{_number(template, locale)} m"


def _height(template: Template, _: Locale) -> str:
    units = [unit for unit in ("m", "cm", "ft", "in") if template.get(unit)]
    return " ".join(f"{template.get(unit)} {unit}" for unit in units)


def _money(template: Template, locale: Locale) -> str:
    magnitude = "".join(_INDIAN_MAGNITUDES.get(part, "") for part in template.positional[1:2])
    return f"{_CURRENCIES[template.key]}{_number(template, locale)} {magnitude}".rstrip()


def _measure(template: Template, locale: Locale) -> str:
    """The measure as the source gave it, without the conversion: `3 to 5 km`, `6 ft 2 in`."""
    parts = template.positional
    words: list[str] = []
    for index in range(0, len(parts) - 1, 2):
        number, unit = parts[index : index + 2]
        if not _NUMBER.fullmatch(number) or not unit:
            break
        words += [_grouped(number, locale), _unit(unit)]
    return " ".join(words).replace(" - ", "–").replace(" – ", "–")


def _unit(code: str) -> str:
    if code in _RANGE_WORDS:
        return code.removesuffix("(-)")
    if magnitude := _MAGNITUDES.get(code[:2]):
        return magnitude + _UNITS.get(code[2:], code[2:].translate(_POWERS))
    return _UNITS.get(code, code.translate(_POWERS))


def _date(template: Template, locale: Locale) -> str:
    """Wikis order the parts either way, and the year tells which."""
    parts = [part for part in template.positional[:3] if part]
    if parts and (iso := _ISO_DATE.match(parts[0])):
        parts = list(iso.groups())
    if not parts or not parts[0].isdecimal():
        return " ".join(parts if len(parts) > 1 and parts[1].isdecimal() else parts[:1])
    if len(parts[0]) <= 2:
        parts.reverse()
    try:
        year, month, *day = map(int, parts)
        date = dt.date(year, month, *(day or [1]))
    except ValueError, OverflowError:
        return " ".join(reversed(parts))
    return format_date(date, "long" if day else "LLLL y", locale=locale)


def _as_of(template: Template, locale: Locale) -> str:
    words = "as of" if template.get("lc") else "As of"
    return template.get("alt") or f"{words} {_date(template, locale)}"


def _circa(template: Template, locale: Locale) -> str:
    return f"c. {_first(template, locale)}"


def _marriage(template: Template, _: Locale) -> str:
    name, *dates = template.positional or [""]
    period = "–".join(filter(None, dates[:2]))
    return f"{name} (m. {period})" if period else name


def _coordinates(template: Template, _: Locale) -> str:
    return " ".join(part for part in template.positional if ":" not in part)


_NAMES: dict[Renderer, str] = {
    _first: """nowrap, nobr, nobreak, small, smaller, big, larger, center, centre, nobold, noitalic,
        em, strong, mono, sc, smallcaps, small caps, abbr, tooltip, afkorting, abréviation, sic,
        not a typo, ill, interlanguage link, interlanguage link multi, lien, nihongo, flag, flagu,
        flagcountry, flag country, pays, vlagland, fb, fbw, cr, url, esd, incise, math, mvar, sub,
        sup, linktext, ipa, yes, no, yes2, won, nom, n/a, latin, nts, ntsp, quote, blockquote,
        quotation, cquote, zitat, cita, citaat, citation bloc, isbn""",
    _last: "lang, langue, langx, transl, transliteration, sort, resize, color, colour, font color",
    _words: "sortname, ship",
    _list: """plainlist, plain list, flatlist, flat list, hlist, ubl, ubil, unbulleted list, ublist,
        bulleted list, collapsible list, ordered list, hlijst, liste simple, lista simple""",
    _quotation: 'citation, "',
    _ship: "hms, uss, hmas, hmcs, sms, ss, mv, rms",
    _fraction: "frac, sfrac, fraction, bruch, breuk",
    _time: "heure, duration, durée",
    _century: "s, s-, sap, siècle",
    _number: "formatnum, formnum, formatzahl, formatprice, format price, nombre entier",
    _number_and_unit: "unité, nombre, nb, val, unidad, num",
    _metres: "höhe",
    _height: "height",
    _money: ", ".join(_CURRENCIES),
    _measure: "convert, cvt, convertir, conversion",
    _date: "dts, date-, formatdate, dob, bda, dda",
    _as_of: "as of, asof",
    _circa: "circa, c., ca",
    _marriage: "marriage, married, matrimonio",
    _coordinates: "coord",
}
_BY_NAME = {name.strip(): render for render, names in _NAMES.items() for name in names.split(",")}
_BY_PATTERN: list[tuple[re.Pattern[str], Renderer]] = [
    (re.compile(r"(?:birth|death) year.*"), _first),
    (re.compile(r"(?:(?:birth|death|start|end|film|release)[ -]?)?date(?: .*)?"), _date),
    (re.compile(r"\w{0,12}datum(?: .*)?|fecha(?: .*)?"), _date),
    (re.compile(r"lang-[\w-]+"), _first),
    (re.compile(r"\d+(?:e|er|re)|[ivx]+e(?:r? siècle)?"), _own_name),
]
