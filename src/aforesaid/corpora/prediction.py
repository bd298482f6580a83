"""A generator's wording of a corpus."""

from collections.abc import Iterator

from aforesaid.corpora.texts import Split
from aforesaid.document import Document, Generator
from aforesaid.generators.loading import PAPER_SYSTEMS
from aforesaid.mentions.promises import keep_promises, promises_for

_BATCH_SIZE = 512


def predict_split(generator: Generator, split: Split) -> Iterator[tuple[str, str]]:
    """Each instance's id and wording. The papers' systems are raw; any other keeps the promises."""
    for start in range(0, len(split.texts), _BATCH_SIZE):
        texts = split.texts[start : start + _BATCH_SIZE]
        documents = [Document(text.document.parts, text.document.lang) for text in texts]
        if generator.kind not in PAPER_SYSTEMS:
            for document in documents:
                document.analysis = promises_for(document)
        for text, document, wordings in zip(texts, documents, generator.generate(documents), strict=True):
            words = [wording.text for wording in wordings]
            if document.analysis is not None:
                pairs = zip(document.analysis.mentions, wordings, strict=True)
                words = [keep_promises(mention, wording)[0].text for mention, wording in pairs]
            yield from zip((reference.id for reference in text.references), words, strict=True)
