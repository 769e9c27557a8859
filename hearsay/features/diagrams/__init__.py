"""`mermaid` fences."""
