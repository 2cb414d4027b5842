"""The words of a statement that carry its meaning."""

import hashlib
import re
from functools import lru_cache

STEM_LENGTH = 5

_WORD = re.compile(r"(?:(?<!\S)[-−])?\d+(?:[.,]\d+)*|[$€£¥₹]|[\u3040-\u9fff]|[^\W\d_]+")
NEGATIONS = frozenset(
    _WORD.findall(
        """not no never neither nor none without cannot niet geen nooit zonder nicht kein keine nie
        ohne pas jamais aucun aucune sans nunca ningún ninguna sin"""
    )
)
PAST_TENSES = frozenset(
    _WORD.findall("""was were had waren werd werden hadden war wurde était fut fue era""")
)
PRESENT_TENSES = frozenset(_WORD.findall("is are has will zijn wordt zal zullen ist sind est es"))
FUNCTION_WORDS = frozenset(
    _WORD.findall(
        """a an the this that these those it its he his him she her they their them who whom whose
        which what there here of in on at to for from by with as into onto about over under between
        among during after before since until through within upon and or but also too so than then
        when while where however although though because if is are was were be been being has have
        had having do does did will would s t both each some any such very other more most well just
        only even still now de het een dit dat deze die hij hem zijn zij ze haar hun hen er daar
        hier wie wat van op aan te voor uit door met bij naar om tot na sinds tussen onder tijdens
        en maar ook dan toen als omdat terwijl waar waarna daarna waarbij daarbij daarnaast zich
        werd werden wordt worden waren heeft hebben hadden zal zullen nog al zo wel echter der das
        den dem des ein eine einer eines einem einen und oder aber auch im am vom zum zur von zu mit
        auf für aus bei nach ist sind war wurde wurden wird hat sich sie es le la les l un une du d
        et ou mais à au aux dans par pour sur avec est sont été il elle ils qui que qu se sa son ses
        ce cette el los las una y o pero del con por para fue su sus"""
    )
)


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


@lru_cache(maxsize=4096)
def word_set(text: str) -> frozenset[str]:
    return frozenset(words(text))


def names(text: str) -> set[str]:
    """The words that are capitalised though they do not open the text, in lower case."""
    return {word.casefold() for word in _WORD.findall(text)[1:] if word[0].isupper()}


def reason_in(comment: str | None) -> str:
    """An edit's summary without the section's name that the wiki puts first."""
    return (comment or "").rpartition("*/")[2].strip()


def stem(word: str) -> str:
    return word if word[-1].isdecimal() else word[:STEM_LENGTH]


@lru_cache(maxsize=4096)
def stems(text: str) -> frozenset[str]:
    """What a statement is about, whatever its inflections and function words."""
    return frozenset(map(stem, word_set(text) - FUNCTION_WORDS))


@lru_cache(maxsize=4096)
def signature(text: str) -> str:
    """Equal for texts that differ only in punctuation, capitals and spacing."""
    return hashlib.blake2b("".join(words(text)).encode(), digest_size=8).hexdigest()
