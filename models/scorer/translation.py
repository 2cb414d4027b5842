"""Machine translation of English stories, since few of the graded ones are in other languages."""

from collections.abc import Sequence
from pathlib import Path

import torch
from transformers import AutoTokenizer, T5ForConditionalGeneration

from models.runtime import group_by_length
from models.scorer.rows import StoryRow
from models.scorer.sets import GRADED, KnownStories, train_sets, write_set

TRANSLATOR = "google-t5/t5-small"
LANGUAGE_NAMES = {"de": "German", "fr": "French"}
MAX_TOKENS = 72
UNGRADED_SENTENCES = 24
BATCH_TOKENS = {"cpu": 4096, "cuda": 131_072}
# A translation that runs on for this many times its source's tokens is repeating itself.
MAX_GROWTH = 1.5


def write_translations(data: Path, *, device: str) -> None:
    """Add to a data folder its graded stories in German and French, and more of it in German."""
    sets = train_sets(data)
    graded = [row for row in sets[GRADED] if row.lang == "en"]
    known = KnownStories(graded)
    others = [
        StoryRow(sentences=row.sentences[:UNGRADED_SENTENCES], title=row.title)
        for rows in sets.values()
        for row in rows
        if row.lang == "en" and row not in known
    ]
    for name, rows, lang in (
        ("graded-german", graded, "de"),
        ("graded-french", graded, "fr"),
        ("german", others, "de"),
    ):
        write_set(data, f"articles-{name}", translate_stories(rows, lang, device=device))


def translate_stories(rows: Sequence[StoryRow], lang: str, *, device: str) -> list[StoryRow]:
    texts = list(dict.fromkeys(text for row in rows for text in (row.title or "", *row.sentences)))
    translated = dict(zip(texts, _translate(texts, lang, device), strict=True))
    return [
        StoryRow(
            sentences=[translated[text] for text in row.sentences],
            lang=lang,
            title=row.title and translated[row.title],
            grades=row.grades,
        )
        for row in rows
    ]


def _translate(sentences: Sequence[str], lang: str, device: str) -> list[str]:
    tokenizer = AutoTokenizer.from_pretrained(TRANSLATOR)
    translator = T5ForConditionalGeneration.from_pretrained(TRANSLATOR)
    torch.nn.Module.to(translator, device, torch.bfloat16 if device == "cuda" else torch.float32)
    torch.backends.cuda.enable_cudnn_sdp(False)
    prompts = [f"translate English to {LANGUAGE_NAMES[lang]}: {text}" for text in sentences]
    rows = tokenizer(prompts, truncation=True, max_length=MAX_TOKENS).input_ids
    translations: dict[int, str] = {}
    for group in group_by_length([len(row) for row in rows], tokens=BATCH_TOKENS[device]):
        batch = tokenizer.pad({"input_ids": [rows[index] for index in group]}, return_tensors="pt")
        limit = round(MAX_GROWTH * batch.input_ids.shape[1])
        ids = translator.generate(**batch.to(device), max_new_tokens=limit)
        translations.update(
            zip(group, tokenizer.decode(ids, skip_special_tokens=True), strict=True)
        )
    return [translations[index] for index in range(len(rows))]
