"""One folder for each language: a slot's role from its neighbours, and how to say a form. No choices."""

import importlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from aforesaid.errors import AforesaidError

if TYPE_CHECKING:
    from aforesaid.languages.interface import Language

FOLDERS = {"en": "english", "pt": "portuguese"}


def language_code(lang: object) -> str:
    """`pt` for `pt`, `pt-BR` or `pt_BR`."""
    code = lang.lower().replace("_", "-").partition("-")[0] if isinstance(lang, str) else None
    if code is None or code not in FOLDERS:
        raise AforesaidError(f"Unknown language {lang!r:.60}. Use one of: {', '.join(FOLDERS)}.")
    return code


class _Folder:
    """A language's `running_text`, imported on first use so that `realise` need not load the parser."""

    def __init__(self, folder: str) -> None:
        self._package = f"{__name__}.{folder}"
        self.LEXICONS = Path(__file__).parent / folder / "data" / "lexicons"

    def noun_phrases(self) -> Any:
        return importlib.import_module(f"{self._package}.noun_phrase").GRAMMAR

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        value = getattr(importlib.import_module(f"{self._package}.running_text"), name)
        setattr(self, name, value)
        return value


@cache
def load_language(code: str) -> "Language":
    return cast("Language", _Folder(FOLDERS[code]))
