"""Cards and evidence pages."""
