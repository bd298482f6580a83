"""The public home of `look_up`."""

from aforesaid.catalogues.rdf.lookup import look_up

__all__ = ["look_up"]
