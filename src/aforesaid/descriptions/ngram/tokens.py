"""The lower-case tokens that a language model counts."""

import re
import unicodedata

START, END, UNKNOWN = "<s>", "</s>", "<unk>"
# The combining marks of Latin, Hebrew, Arabic, Indic and Thai scripts, which \w leaves out.
_LETTER = r"[\w\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff\u0e31-\u0e4e]"
_TOKEN = re.compile(rf"{_LETTER}+(?:[-']{_LETTER}+)*|[^\s\x00-\x1f\ufeff]")


def tokenise(text: str) -> list[str]:
    return _TOKEN.findall(unicodedata.normalize("NFC", text.lower()).replace("’", "'"))
