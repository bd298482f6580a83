"""The paper's baseline."""

from collections.abc import Sequence

from aforesaid.document import Document, Wording
from aforesaid.entity import members_of


class OnlyNames:
    """Always the name or, without one, the identifier with spaces for its underscores."""

    kind = "only-names"

    def generate(self, documents: Sequence[Document]) -> list[list[Wording]]:
        return [self._word(document) for document in documents]

    def _word(self, document: Document) -> list[Wording]:
        reason = "this model uses only names"
        if document.analysis is not None:
            return [mention.candidates[0].because(reason) for mention in document.analysis.mentions]
        return [
            Wording(" and ".join(map(str, members_of(slot.referent))), "name", reason)
            for slot in document.slots
        ]
