"""The site generators that hearsay works in."""
