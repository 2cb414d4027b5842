"""Tells a page's content from its apparatus: reading lists, and fields that only set the layout."""

import re
from functools import lru_cache

_APPENDIX = re.compile(
    r"(?:see also|(?:foot|end)?notes?(?: and references)?|references?(?: and notes)?|sources?"
    r"|citations|(?:works|sources) cited|bibliography|further reading|external links?|links"
    r"|zie ook|bron(?:nen|vermelding)?(?:,.*| en .*)?|referenties|(?:voet)?noten|literatuur"
    r"|externe (?:links?|verwijzing(?:en)?)|siehe auch|literatur|weblinks|einzelnachweise|quellen"
    r"|anmerkungen|belege|voir aussi|(?:notes et )?références|bibliographie|liens? externes?"
    r"|articles? connexes?|annexes|véase también|referencias|notas|bibliografía|enlaces externos"
    r"|se (?:også|även)|referanser|referenser|källor|noter|eksterne lenker|externa länkar):?",
    re.IGNORECASE,
)
_LAYOUT_FIELD = re.compile(
    r"image|img|photo|picture|logo|caption|signature|upright|pushpin|colou?r|style|width|border"
    r"|embed|module|footnote|afbeelding|foto|onderschrift|bijschrift|breedte|kaart|portaal|kleur"
    r"|bild|karte|légende|taille[ _]image|imagen|tamaño|mapa"
    r"|(?:^|[ _])(?:alt|map|size|flag|vlag|ref|link|type\d)(?:$|[ _\d])|(?:map|image)size"
    r"|^(?:name|naam|title|titel|nom|nombre|child|collapsible|float|align)$",
    re.IGNORECASE,
)
_FILE_OR_SIZE = re.compile(r".*\.(?:jpe?g|png|svg|gif|ogg|tiff?|webm)|[0-9x]+ ?px", re.IGNORECASE)


@lru_cache(maxsize=1024)
def is_appendix(section: str) -> bool:
    """Whether a section of this title lists references, links or further reading."""
    return _APPENDIX.fullmatch(section) is not None


def is_layout(field: str, value: str) -> bool:
    """Whether an infobox field holds a picture, a heading or a display setting."""
    return bool(_LAYOUT_FIELD.search(field) or _FILE_OR_SIZE.fullmatch(value))
