"""Checks over a whole page that need no citation."""
