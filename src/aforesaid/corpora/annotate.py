"""From plain texts and a catalogue to corpus lines, marking only the mentions that are clear."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from aforesaid.corpora.annotate_names import NameIndex, Sighting, past_possessive
from aforesaid.corpora.annotate_pronouns import Mention, PronounFinder, looks_like_a_name, words
from aforesaid.entity import Entity, entity_fields
from aforesaid.files.versions import VERSION, VERSION_KEY
from aforesaid.languages import language_code, load_language
from aforesaid.languages.interface import Role
from aforesaid.syntax.sentences import split_sentences
from aforesaid.syntax.tokens import Token, read_blocks


class Annotator:
    """Marks texts against one catalogue, and counts what it marks and what it leaves."""

    def __init__(self, catalogue: Mapping[str, Entity], lang: str = "en") -> None:
        self._catalogue = catalogue
        self._lang = language_code(lang)
        self._language = load_language(self._lang)
        self._index = NameIndex(catalogue)
        self.marked: Counter[str] = Counter()
        self.unclear: Counter[str] = Counter()

    def annotate(self, text: str, text_id: str) -> dict[str, Any] | None:
        """The text as a corpus line; None if it mentions no entity."""
        blocks = read_blocks([text])
        paragraphs = [list(split_sentences(block.tokens, self._language.BREAKS)) for block in blocks]
        tokens = {
            token.start: token for sentences in paragraphs for sentence in sentences for token in sentence
        }
        named = {mention.start: mention for mention in self._names(text, tokens)}
        named |= {mention.start: mention for mention in self._descriptions(text, tokens, named)}
        found = list(named.values())
        for sentences in paragraphs:
            finder = PronounFinder(self._catalogue, self._lang)
            found += [mention for sentence in sentences for mention in finder.read(sentence, named)]
            self.unclear["pronoun"] += finder.unclear
        self.unclear["name"] += sum(mention.key is None for mention in found)
        mentions = [
            {"start": start, "end": end, "entity": key, "form": form, "text": text[start:end]}
            for start, end, key, form in sorted(found, key=lambda mention: mention.start)
            if key is not None
        ]
        if not mentions:
            return None
        self.marked.update(str(mention["form"]) for mention in mentions)
        keys = dict.fromkeys(str(mention["entity"]) for mention in mentions)
        entities = {key: entity_fields(self._catalogue[key]) for key in keys}
        line = {"id": text_id, "lang": self._lang, "text": text, "entities": entities, "mentions": mentions}
        return line | {VERSION_KEY: VERSION}

    def _names(self, text: str, tokens: Mapping[int, Token]) -> Iterator[Mention]:
        sightings = [sighting for sighting in self._index.find(text) if sighting.start in tokens]
        edges = {sighting.start for sighting in sightings} | {sighting.end for sighting in sightings}
        sightings = [one for one in sightings if not self._is_in_a_longer_name(one, tokens[one.start], edges)]
        certain = {key for sighting in sightings if len(sighting.names) == 1 for key in sighting.names}
        covered = 0
        for start, end, names in sightings:
            # "Curie" is Marie in a text that names her and not Pierre.
            keys = list(names) if len(names) == 1 else list(certain.intersection(names))
            if start < covered:
                continue
            if len(keys) != 1:
                yield Mention(start, end, None, "name")
                continue
            entity, name = self._catalogue[keys[0]], names[keys[0]]
            article = self._language.say_name(entity, name, Role(), short=name == entity.short).article
            before = tokens[start].before
            # In Portuguese, "a" before a name may be the preposition.
            if (
                article
                and before.word == article != "a"
                and not text[before.start + len(article) : start].strip()
            ):
                start = before.start if before.start >= covered else start
            covered = self._end(text, end)
            yield Mention(start, covered, keys[0], "name")

    def _is_in_a_longer_name(self, sighting: Sighting, token: Token, edges: set[int]) -> bool:
        """Whether a one-word name is only a part of another: "London Bridge", "Linda Lovelace"."""
        if sighting.end > token.start + len(token.text):
            return False
        before, after = token.before, token.after
        is_title = before.word in words(self._lang, "title")
        leads_in = looks_like_a_name(before, self._lang) and before.start + len(before.text) not in edges
        runs_on = looks_like_a_name(after, self._lang) and after.start not in edges
        has_owner = before.word.endswith("'s")
        return (leads_in and not is_title and not has_owner) or (runs_on and not token.word.endswith("'s"))

    def _descriptions(
        self, text: str, tokens: Mapping[int, Token], named: Mapping[int, Mention]
    ) -> Iterator[Mention]:
        """Those like "the mathematician", alone and after the name of the only entity with that noun."""
        first_seen = {mention.key: start for start, mention in reversed(list(named.items())) if mention.key}
        nouns = Counter(self._catalogue[key].noun for key in first_seen)
        taken = {at for mention in named.values() for at in range(mention.start, mention.end)}
        for key, since in first_seen.items():
            entity = self._catalogue[key]
            if entity.noun is None or nouns[entity.noun] > 1:
                continue
            article, noun, _ = self._language.say_description(
                entity.noun, entity.gender, entity.plural, Role()
            )
            pattern = re.compile(rf"\b(?i:{re.escape(article)})\s+{re.escape(noun)}(?![\w-])")
            for match in pattern.finditer(text, since):
                token, span = tokens.get(match.start()), range(*match.span())
                if token and taken.isdisjoint(span) and self._stands_alone(token, match.end()):
                    end = self._end(text, match.end())
                    taken.update(range(match.start(), end))
                    yield Mention(match.start(), end, key, "description")

    def _stands_alone(self, article: Token, end: int) -> bool:
        following = article
        while 0 <= following.start < end:
            last, following = following, following.after
        if last.word.endswith("'s") or following.word in (".", ";", "!", "?"):
            return article.before.word not in (",", *words(self._lang, "before a predicate"))
        is_verb = following.word in words(self._lang, "verb")
        return article.capital and (
            is_verb or following.word.endswith(tuple(words(self._lang, "verb ending")))
        )

    def _end(self, text: str, end: int) -> int:
        return past_possessive(text, end) if self._language.HAS_POSSESSIVE_MARK else end
