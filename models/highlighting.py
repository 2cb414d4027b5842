"""From an article to a story with its facts highlighted."""

from factdesk.citing.advice import with_citation
from factdesk.news.hedges import is_hedged
from factdesk.news.sentences import split_sentences
from factdesk.news.story import Article, Sentence, Story
from models.scorer.model import Scorer


def highlight(article: Article, scorer: Scorer, *, source: str) -> Story:
    scorer.check_language(article.lang)
    spans = split_sentences(article.text, article.lang)
    texts = [article.text[start:end] for start, end in spans]
    [results] = scorer.score([texts])
    sentences = [
        Sentence(
            text=text,
            start=start,
            end=end,
            score=result.score,
            highlighted=result.grade > 0,
            grade=result.grade,
            hedged=is_hedged(text, article.lang),
        )
        for text, (start, end), result in zip(texts, spans, results, strict=True)
    ]
    story = Story(source=source, article=article, sentences=sentences, model=scorer.name)
    return with_citation(story, wiki=article.lang)
