"""Scan Markdown into links, tables and prose with exact spans."""
