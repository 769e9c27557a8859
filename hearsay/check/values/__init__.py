"""Compute a binding's value, and note what it rests on."""
