"""The words of a language for nouns, attributes and relations, bundled or a user's own."""
