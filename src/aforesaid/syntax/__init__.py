"""Markup, tokens, sentences, the parser, and a slot's role from a tree. No language's words."""
