"""Renders a run of wikitext as plain text, and notes where its footnotes stood."""

import html
import re
from dataclasses import dataclass

from factdesk.wiki.readable.syntax import FOOTNOTE, Template, parse_template
from factdesk.wiki.readable.templates import render_template

MAX_NESTING = 8
OMISSION = "[…]"
CITATION_NEEDED = "{{citation needed}}"

_DOUBTING_TEMPLATES = re.compile(
    r"citation ?needed|cn|facts?|cite needed|uncited|dubious|verify source|failed verification"
    r"|bron\??|feit|twijfel-zin|référence nécessaire|refnec|référence souhaitée|refsou"
    r"|cita requerida|cr|beleg fehlt"
)
# These tags may wrap the text that they doubt. Attached to a word, they hold a remark instead.
_WRAPPING_TEMPLATES = re.compile(r"bron\??|réf.*|refnec")
_FOOTNOTE_TEMPLATES = re.compile(r"sfn[pm]?|harvsp|r")
_PLAIN = re.compile(r"(?:[^\W_]++[ -]?)*+(?<! )")
_BETWEEN_WORDS = re.compile(r"[a-z]  \w")
_ICON = re.compile(r"flag|icon|vlag|drapeau|bandera|anchor|ipa|respell")
_TEMPLATE = re.compile(r"\{\{([^{}]*+)\}\}")
_LINK = re.compile(r"\[\[([^\[\]]*+(?:\[[^\[\]]*+\][^\[\]]*+)*+)\]\]")
_EXTERNAL_LINK = re.compile(r"\[(?P<url>(?:https?:)?//[^\s\[\]]++)(?P<label>[^\[\]]*+)\]")
_UNSEEN_LINK = re.compile(
    r"\s*(?:(?i:file|image|category|bestand|afbeelding|categorie|datei|bild|kategorie|fichier"
    r"|catégorie|archivo|imagen|categoría|fil|kategori)\s*:"
    r"|(?:[a-z]{2,3}(?:-[a-z]+){0,2}|simple):[^|]*$"
    r"|[^|:]*:[^|]*\.(?i:jpe?g|png|svg|gif|ogg|webm)\s*(?:\||$))"
)
_LINE_BREAK = re.compile(r"</?(?:br|li|p|hr|div)\b[^<>]*+>|\n[*#:;]*+", re.IGNORECASE)
_FORMATTING = re.compile(r"</?[a-zA-Z][^<>]*+>|''+|__[A-Z]+__|\{\{|\}\}|\[\[|\]\]")
_SUPERSCRIPT = re.compile(r"<sup>([23])</sup>")
# What is left of a sentence's punctuation once pronunciations and the like are gone.
_EMPTY_BRACKETS = re.compile(r" ?\([ ,;]*+\)|(?<=\()[ ,;]++| (?=[,.](?: |$))")
# MediaWiki allows no control characters in a page, so they can mark a footnote's place.
_MARK_SIGNS = re.compile("[\x01\x02]")
_MARK = re.compile(r"\x01([0-9]+)\x02")
_RUN_ON = re.compile(r"\.(?<=[a-z]{3}\.)(?:\x01[0-9]+\x02)*+(?=[A-Z][a-z]+ )")
_LOOSE_MARK = re.compile(r" (?=\x01[0-9]+\x02(?:[ ,.\n\x01]|$))")


@dataclass(frozen=True, slots=True)
class Rendered:
    """Plain text, a line for each line shown. A footnote is its offset and its wikitext."""

    text: str
    footnotes: list[tuple[int, str]]


def plain_text(wikitext: str, lang: str) -> str:
    """What a reader sees of `wikitext`, on one line."""
    if _PLAIN.fullmatch(wikitext):
        return wikitext
    return render(wikitext, lang).text.replace("\n", ", ")


def render(wikitext: str, lang: str) -> Rendered:
    footnotes: list[str] = []

    def mark(footnote: str) -> str:
        footnotes.append(footnote)
        return f"\x01{len(footnotes) - 1}\x02"

    def external_link(match: re.Match[str]) -> str:
        # Before footnotes existed, a bare link after a sentence was its citation.
        return match["label"].strip() or mark(match[0])

    def template(match: re.Match[str]) -> str:
        call = parse_template(match[1])
        if _FOOTNOTE_TEMPLATES.fullmatch(call.key):
            return mark(match[0])
        shown = render_template(call, lang)
        if not shown and _DOUBTING_TEMPLATES.fullmatch(call.key):
            is_attached = match.string[match.start() - 1 : match.start()].strip()
            wraps = _WRAPPING_TEMPLATES.fullmatch(call.key) and not is_attached
            return "".join(call.positional[:1] if wraps else []) + mark(CITATION_NEEDED)
        return shown or (OMISSION if _stands_for_words(match, call) else "")

    text = FOOTNOTE.sub(lambda match: mark(match[0]), _MARK_SIGNS.sub("", wikitext))
    text = _EXTERNAL_LINK.sub(external_link, text)
    for _ in range(MAX_NESTING):
        if "[[" not in text and "{{" not in text:
            break
        text = _LINK.sub(_link_label, text)
        text = _TEMPLATE.sub(template, text)
    return _lift_marks(_tidy(text), footnotes)


def _stands_for_words(match: re.Match[str], call: Template) -> bool:
    """Whether an unknown template is in mid-sentence, and neither an icon nor a dated tag."""
    before = match.string[max(match.start() - 2, 0) : match.start()]
    after = match.string[match.end() : match.end() + 2]
    is_aside = _ICON.search(call.key) or call.get("date")
    return bool(_BETWEEN_WORDS.fullmatch(before + after)) and not is_aside


def _link_label(match: re.Match[str]) -> str:
    if ":" in match[1] and _UNSEEN_LINK.match(match[1]):
        return ""
    target, _, label = match[1].partition("|")
    return label or target.removeprefix(":")


def _tidy(text: str) -> str:
    text = _SUPERSCRIPT.sub(lambda match: "²" if match[1] == "2" else "³", text)
    text = html.unescape(_FORMATTING.sub("", _LINE_BREAK.sub("\n", text)))
    lines = (" ".join(line.split()).strip(",; ") for line in text.split("\n"))
    text = _EMPTY_BRACKETS.sub("", "\n".join(filter(None, lines)))
    return _RUN_ON.sub(r"\g<0> ", text)


def _lift_marks(text: str, footnotes: list[str]) -> Rendered:
    if not footnotes:
        return Rendered(text, [])
    pieces = _MARK.split(_LOOSE_MARK.sub("", text).replace("\n\x01", "\x01"))
    texts = pieces[::2]
    texts[0] = texts[0].lstrip()
    placed = []
    offset = 0
    for piece, number in zip(texts, pieces[1::2], strict=False):
        offset += len(piece)
        placed.append((offset, footnotes[int(number)]))
    return Rendered("".join(texts).strip(), placed)
