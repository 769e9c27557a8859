"""Scan Markdown into links, tables and prose with exact spans, and read the figures in them."""
