"""Markdown reports whose figures link to their source and are recomputed at each build."""
