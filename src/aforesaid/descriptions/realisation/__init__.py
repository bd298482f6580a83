"""From what is to be said of an object to a noun phrase, by rule."""
