"""Chooses what to say of an object so that it fits nothing else in its scene."""
