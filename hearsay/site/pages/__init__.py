"""Checked pages as HTML."""
