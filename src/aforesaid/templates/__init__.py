"""From a template and its data to a Document."""
