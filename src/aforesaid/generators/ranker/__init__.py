"""The trained ranker: it scores the candidates that the promises allow."""
