"""Sentences scored a second, beside the recipe of Love, Stephan and Ji. Start-up is left out."""

import json
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

import click
import torch
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel

from models.embeddings import load_embeddings
from models.rows import read_rows
from models.scorer.config import Config
from models.scorer.model import Scorer
from models.scorer.network import HighwayCNN
from models.scorer.rows import StoryRow

BERT = "google-bert/bert-base-uncased"
PAPER = Config(max_tokens=100, bottleneck=0, filters=100)
PAPER_BATCH = 50
# The recipe pads every sentence to one length, so a few batches show its speed.
PAPER_SENTENCES = {"cpu": 100, "cuda": 3000}
ROUNDS = 3


def paper_recipe(device: str, *, random_bert: bool) -> Callable[[Sequence[str]], object]:
    """Frozen BERT in float32 on sentences padded to 100 tokens, then the highway CNN."""
    if random_bert:
        tokenizer = Tokenizer.from_str(load_embeddings().tokenizer.to_str())
        bert = BertModel(BertConfig(vocab_size=tokenizer.get_vocab_size()))
    else:
        tokenizer, bert = Tokenizer.from_pretrained(BERT), BertModel.from_pretrained(BERT)
    tokenizer.enable_truncation(PAPER.max_tokens)
    tokenizer.enable_padding(length=PAPER.max_tokens)
    cnn = HighwayCNN(bert.config.hidden_size, PAPER)
    output = torch.nn.Linear(cnn.size, 1)
    torch.nn.ModuleList([bert, cnn, output]).to(device).eval()

    @torch.inference_mode()
    def score(sentences: Sequence[str]) -> list[float]:
        scores = []
        for start in range(0, len(sentences), PAPER_BATCH):
            batch = tokenizer.encode_batch(sentences[start : start + PAPER_BATCH])
            ids = torch.tensor([row.ids for row in batch], device=device)
            mask = torch.tensor([row.attention_mask for row in batch], device=device)
            states = bert(ids, attention_mask=mask).last_hidden_state
            scores += output(cnn(states, mask)).sigmoid().flatten().tolist()
        return scores

    return score


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--device", type=click.Choice(["cpu", "cuda"]), default="cpu")
@click.option("--random-bert", is_flag=True, help="Use a BERT of the same shape, and no hub.")
def main(data: Path, device: Literal["cpu", "cuda"], random_bert: bool) -> None:
    torch.set_num_threads(1)
    # Processor time adds up all threads, so it is the time that one core would take.
    clock = time.process_time if device == "cpu" else time.perf_counter
    path = data / "labelled" / "articles-graded.dev.jsonl.gz"
    sentences = [text for row in read_rows(path, StoryRow) for text in row.sentences]
    some = sentences[: PAPER_SENTENCES[device]]
    paper = paper_recipe(device, random_bert=random_bert)
    scorer = Scorer.load(device=device)

    def predict() -> object:
        return [json.dumps(line) for line in scorer.predict(read_rows(path, StoryRow))]

    def rate(count: int, work: Callable[[], object]) -> float:
        start = clock()
        work()
        return count / (clock() - start)

    rates = [
        (rate(len(some), lambda: paper(some)), rate(len(sentences), predict)) for _ in range(ROUNDS)
    ]
    theirs, ours = map(max, zip(*rates, strict=True))
    click.echo(f"The paper's recipe        {theirs:10,.1f} sentences/s")
    click.echo(f"factdesk predict articles {ours:10,.1f} sentences/s, {ours / theirs:.0f} times")


if __name__ == "__main__":
    main()
