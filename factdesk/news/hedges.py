"""Claims that a story passes on without vouching for them, or that have yet to come true."""

import re
from functools import cache

from factdesk.news.wording import wording

_CUES = {
    "en": r"""
        reportedly|allegedly|alleged|alleges?|purported(?:ly)?|supposedly|apparently|possibly
        |probably|perhaps|presumably|presumed|potentially|seemingly|unconfirmed|unverified
        |unsubstantiated|rumou?r(?:s|ed)?|speculat(?:ion|ed?)|(?:un)?likely|might
        |(?<!\d )(?-i:may)(?! \d)|could(?! not\b|n)|suspected|(?:expected|believed|thought
        |understood|rumou?red|feared|reported|tipped|poised|forecast|projected|predicted) (?:to
        |that)|(?:is|are|was|were|been) (?:said|set) to|feared (?:dead|drowned|killed)
        |(?:is|are) (?:\w+ )?expected|(?:appears?|appeared|seems?|seemed) to
        |claim(?:s|ed|ing) (?:that|to|it|he|she|they)
        |according to (?:\w+ ){0,3}(?:sources?|reports|insiders?)
        |(?:sources?|insiders?|reports) (?:say|says|said|told|suggests?|claims?|close to)
        |(?:people|person|sources?) (?:familiar with|with knowledge)|condition of anonymity
        |not (?:yet |be |been |independently |immediately |officially ){0,4}(?:confirm(?:ed)?
        |verif(?:y|ied))|unclear
    """,
    "nl": r"""
        zou(?:den)?|naar (?:verluidt|verwachting)|vermoedelijke?|waarschijnlijk|wellicht|misschien
        |(?<!zo snel )(?<!zo veel )(?<!zoveel )(?<!niet )mogelijk(?! (?:te )?(?:ma|gema|om\b|is\b
        |was\b)|[.,])|mogelijke|vermeende?|onbevestigde?|geruchte?n?|kennelijk|schijnbaar
        |ogenschijnlijk|onduidelijk|(?:lijkt|lijken|schijnt|schijnen) (?:\w+ ){0,8}(?:te|erop)
        |beweer(?:t|de|den)|beweren|volgens (?:\w+ ){0,2}(?:bronnen|ingewijden)
        |(?:melden|zeggen|aldus) (?:bronnen|ingewijden)|wordt verwacht|verwacht wordt|verdacht van
        |niet (?:\w+ ){0,3}(?:bevestigd|bevestigen|geverifieerd|verifiëren)
    """,
    "de": r"""
        angeblich\w*|mutmaßlich\w*|mutmasslich\w*|vermutlich|wahrscheinlich|offenbar|möglicherweise
        |voraussichtlich|vielleicht|anscheinend|womöglich|unbestätigte?\w?|gerüchte?n?|könnten?
        |dürften?|unklar|behaupte(?:t|te|ten|n)
        |soll(?:en)? (?:[\w-]+,? ){1,20}(?:haben|worden sein|gewesen sein|ge\w+ sein)
        |(?:medien)?berichten zufolge|laut (?:medienberichten|insidern)|insidern zufolge
        |dem vernehmen nach|wird (?:erwartet|vermutet)|(?:erwartet|vermutet) wird
        |nicht (?:\w+ ){0,3}(?:bestätigt|bestätigen|überprüfen|verifizieren)
    """,
    "fr": r"""
        aurai(?:en)?t|serai(?:en)?t|pourrai(?:en)?t|devrai(?:en)?t|présumée?s?|supposée?s?
        |prétendu(?:ment|e?s?)|probablement|vraisemblablement|apparemment|peut-être|possiblement
        |rumeurs?|semble(?:nt|rait)?|soupçonnée?s?|selon (?:\w+ ){0,2}sources?|de sources? proches?
        |(?:non|pas) (?:\w+ ){0,3}(?:confirm|vérifi)(?:ée?s?|er)
    """,
    "es": r"""
        presunt(?:amente|[oa]s?)|(?<!por )supuest(?:amente|[oa]s?)|al parecer|aparentemente
        |probablemente|posiblemente|previsiblemente|quizás?|tal vez|rumor(?:es)?|podrían?|habrían?
        |estarían?|se (?:espera|prevé|cree|sospecha)|está previsto|según (?:\w+ ){0,2}fuentes
        |fuentes cercanas|sin confirmar|no (?:\w+ ){0,3}(?:confirma|verifica)(?:d[oa]s?|r)
    """,
    "it": r"""
        presunt[oaie]|presumibilmente|probabilmente|apparentemente|forse|indiscrezion[ei]
        |(?:av|sa|pot|dov|sta)rebbe(?:ro)?|sembra(?:no)?|pare che|a quanto pare
        |si (?:prevede|ritiene|sospetta|ipotizza)|secondo (?:\w+ ){0,2}(?:fonti|voci)
        |non (?:\w+ ){0,3}(?:conferma|verifica)(?:t[oaie]|re)
    """,
    "pt": r"""
        alegad(?:amente|[oa]s?)|supost(?:amente|[oa]s?)|presumivelmente|provavelmente|possivelmente
        |aparentemente|talvez|rumor(?:es)?|boatos?|teriam?|poderiam?|poder(?:á|ão)|dever(?:á|ão)
        |ter(?:á|ão) \w+[ai]do|(?:espera|acredita|suspeita|prevê)-se|segundo (?:\w+ ){0,2}fontes
        |ao que tudo indica|não (?:\w+ ){0,3}(?:confirma|verifica)(?:d[oa]s?|r)
    """,
}


def is_hedged(sentence: str, lang: str) -> bool:
    """Whether the sentence hedges its claim. A plain attribution ("police said") is no hedge."""
    return lang in _CUES and _cues(lang).search(sentence) is not None


@cache
def _cues(lang: str) -> re.Pattern[str]:
    return wording(rf"\b(?:{_CUES[lang]})\b")
