"""Word documents as templates: package → stories → scripts for the core, and its pieces back into runs."""
