"""The names in a byline."""

import re

from factdesk.news.links import site_of
from factdesk.news.wording import wording

NAME_PARTICLES = frozenset(
    "'t al bin da das de del della den der di do dos du e el la le te ten ter van von y zu".split()
)
LONGEST_BYLINE = 200

_BY = wording(r"""
    (?:(?:written|story|words|posted|reporting|analysis|geschreven|publié|écrit|ein \w+) )?(?:by
    |door|von|par|por|di|av|af|oleh|auth?or(?:in|s|es|a)?|auteur|tekst|text)(?:\s?:\s?|\s)
""")

_AGENCY = wording(r"""
    (?:the |agencia )?(?:aap|afp|anp|ansa|ap|apa|belga|dpa|efe|epd|jiji|kyodo|lusa|pa|pti|sda|sid
    |upi|reuters|europa press|pa media|xinhua|associated press|agence france.presse|canadian press
    |press association|deutsche presse-agentur)
""")
_END = wording(r"""
    \b(?:last )?(?:updated|published|posted|modified|aktualisiert|veröffentlicht|bijgewerkt
    |gepubliceerd|publié|mis à jour|actualizado|publicado|aggiornato|pubblicato|atualizado)\b
    |https?:|\s(?:on|op|am|le|el|il|em)\s(?=\d)
    |\s(?=(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\.? \d)
""")
_BETWEEN_NAMES = re.compile(
    r"[;|/•·،、]|,(?! ?[JS]r\b)|\s(?:and|AND|with|&|en|und|et|avec|og|och|[-–—])\s"
)
# These also join two surnames, as in "Ortega y Gasset", so they part only two whole names.
_SOUTHERN_AND = re.compile(r"(?<=\S\s)(\S+) [ye] (?=\S+\s\S)")
_TRAILER = re.compile(r"(?:\s(?:in|for|at|voor|für|pour|para|à|on)\s|\(|\s\S*[@\d]).*")
_ROLE = wording(r"""
    \b(?:staff|\w*report(?:er|ers|erin)|\w*[ck]orrespond[ea]nt\w*|editor\w*|writers?|contribut\w+
    |columnist|journalist\w*|producer|\w*r[eé]da[ck]t\w+|redacción|redação|redazione|verslaggever
    |\w*desk|team|newsroom|news|admin\w*|webmaster|developer|authors?|guest|bureau|follow|share
    |comments?|unknown|senior|chief|special|by|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|기자|記者
""")
_NO_NAME = re.compile(r"""[\d_@:=<>{}\[\]()!?"“”]|\w\w\.\w\w|^The """)
_TRIMMINGS = re.compile(r"^(?:the|de|het|www)\b|(?:\.\w{2,3}){1,2}$|\s(?:online|news)$|\W")
_MOST_WORDS = 5


def is_byline(text: str) -> bool:
    """Whether a line credits someone, which "By Monday, Ada Voss had left." does not."""
    is_sentence = text.endswith((".", "?", "!", ":")) and any(
        word.islower() and word not in NAME_PARTICLES | {"and"} for word in text.split()[1:]
    )
    return (
        len(text) <= LONGEST_BYLINE
        and bool(_BY.match(text) and byline_names(text))
        and not is_sentence
    )


def is_agency(name: str) -> bool:
    return _AGENCY.fullmatch(name) is not None


def byline_names(byline: str) -> list[str]:
    """The people and agencies named, without roles, places, times and account names."""
    text = _END.split(byline[found.end() :] if (found := _BY.match(byline)) else byline)[0]
    parts = _BETWEEN_NAMES.split(_SOUTHERN_AND.sub(r"\1, ", text))
    names = [_TRAILER.sub("", part.strip()).strip(" :-–—") for part in parts]
    return [name for name in map(_without_role, names) if is_agency(name) or _is_full_name(name)]


def names_outlet(text: str, outlet: str | None, url: str | None) -> bool:
    """Whether `text` is the outlet's name or its site's, however it is spaced and spelled."""
    site = site_of(url or "")
    names = {_bare(name) for name in (outlet or "", site, *site.split(".")[:-1])}
    return _bare(text) in names - {""}


def _bare(name: str) -> str:
    return _TRIMMINGS.sub("", name.casefold())


def _without_role(part: str) -> str:
    """A name may run into a role ("Ada Voss Staff Writer"), but one word before it is no name."""
    if role := _ROLE.search(part):
        words = part[: role.start()].split()
        is_name = (len(words) == 2 and not is_agency(words[0])) or _is_caseless("".join(words))
        part = " ".join(words) if is_name else ""
    part = re.sub(r"(?<=\w{3})\.$", "", part)
    return part.title() if part.isupper() and " " in part else part


def _is_full_name(name: str) -> bool:
    """A single word is more often a place, a section or an account than a writer."""
    words = name.split()
    return (
        (1 if _is_caseless(name) else 2) <= len(words) <= _MOST_WORDS
        and not _NO_NAME.search(name)
        and words[-1] not in NAME_PARTICLES
        and all(
            word in NAME_PARTICLES or (word[0].isalpha() and not word.islower()) for word in words
        )
    )


def _is_caseless(text: str) -> bool:
    return text.lower() == text.upper()
