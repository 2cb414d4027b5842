"""Cut the pretrained tokenizer and its table down to the word pieces that Factdesk meets."""

import gzip
import html
import json
import lzma
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import safetensors.numpy
import trafilatura
from huggingface_hub import hf_hub_download
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from tokenizers import Tokenizer

from models.embeddings import TABLE_FILE, TOKENIZER_FILE, UNKNOWN
from models.pretrained import SOURCE, WORD_VECTORS, hub_weights
from models.weights import quantize

VOCABULARY_SIZE = 60_000
LANGUAGES = frozenset({"en", "nl", "de", "fr", "es", "it", "pt", "no", "nb", "sv", "da"})
HISTORY_CHARACTERS = 3_000_000
# How much a piece's frequency in the encoder's own corpus counts beside that in one language here.
PRIOR_WEIGHT = 5
LATIN_PIECE = re.compile(r"[\W\d_\x00-\u024f]+")
LATIN_GREEK_CYRILLIC_OR_SYMBOL = re.compile(r"[\x00-\u045f\u1e00-\u2bff]")


def write_embeddings(data: Path, out: Path) -> None:
    """Keep the word pieces that the languages of Factdesk use most, and their vectors."""
    tokenizer = Tokenizer.from_file(hf_hub_download(SOURCE, TOKENIZER_FILE))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    spec = json.loads(tokenizer.to_str())
    vocabulary = spec["model"]["vocab"]
    kept = _choose_pieces(vocabulary, _frequencies(tokenizer, data))
    # With no added tokens and no special pieces, a "<s>" or "<pad>" in a text stays text.
    spec |= {"added_tokens": [], "post_processor": None}
    spec["model"]["vocab"] = [
        (f" {piece}" if index <= UNKNOWN else piece, round(score, 3))
        for index, (piece, score) in enumerate(vocabulary[index] for index in kept)
    ]
    table, scales = quantize(hub_weights()[WORD_VECTORS][kept])
    out.mkdir(parents=True, exist_ok=True)
    (out / TABLE_FILE).write_bytes(safetensors.numpy.save({"table": table, "scales": scales}))
    compact = json.dumps(spec, ensure_ascii=False, separators=(",", ":"))
    (out / TOKENIZER_FILE).write_bytes(compact.encode())


def _choose_pieces(vocabulary: list[Any], frequencies: dict[int, float]) -> list[int]:
    identifier = LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)

    def worth(index: int) -> float:
        piece, log_probability = vocabulary[index]
        if index <= UNKNOWN or LATIN_GREEK_CYRILLIC_OR_SYMBOL.fullmatch(piece):
            return math.inf
        if not LATIN_PIECE.fullmatch(piece) or piece == "<mask>":
            return 0
        # The data has little Italian or Portuguese, so a piece's spelling has to speak for it.
        guesses = identifier.rank(piece.replace("▁", " "))
        ours = sum(probability for lang, probability in guesses if lang in LANGUAGES)
        return float(frequencies.get(index, 0) + PRIOR_WEIGHT * ours * math.exp(log_probability))

    return sorted(sorted(range(len(vocabulary)), key=worth, reverse=True)[:VOCABULARY_SIZE])


def _frequencies(tokenizer: Tokenizer, data: Path) -> dict[int, float]:
    """Each piece's share of a language's text, summed over the languages."""
    texts = defaultdict[str, set[str]](set)
    for lang, text in _texts(data):
        texts[lang].update(text.splitlines())
    frequencies = defaultdict[int, float](float)
    for lang in sorted(LANGUAGES):
        encodings = tokenizer.encode_batch_fast(sorted(texts[lang]), add_special_tokens=False)
        counts = Counter(index for encoding in encodings for index in encoding.ids)
        # English has so much text that one sighting would count for nothing beside the prior.
        total = min(counts.total(), 1_000_000)
        for index, count in counts.items():
            frequencies[index] += count / total
    return frequencies


def _texts(data: Path) -> Iterator[tuple[str, str]]:
    for path in sorted(data.glob("labelled/*.train.jsonl.gz")):
        for row in map(json.loads, gzip.decompress(path.read_bytes()).splitlines()):
            fields = (row.get(key) for key in ("text", "before", "after", "comment", "evidence"))
            yield (
                row.get("lang", "en"),
                "\n".join([*row.get("sentences", ()), *filter(None, fields)]),
            )
    for row in map(json.loads, (data / "news" / "truth.jsonl").read_bytes().splitlines()):
        page = gzip.decompress((data / "news" / "pages" / f"{row['id']}.html.gz").read_bytes())
        yield row["lang"], trafilatura.html2txt(page)
    for path in sorted(data.glob("histories/*.xml.xz")):
        with lzma.open(path, "rt", encoding="utf-8") as export:
            yield path.name.partition("-")[0], html.unescape(export.read(HISTORY_CHARACTERS))
