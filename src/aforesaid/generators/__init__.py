"""The systems that choose among a mention's candidates."""
