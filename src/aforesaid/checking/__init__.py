"""What an author should know about a template before a run: what is guessed, and how other casts read."""
