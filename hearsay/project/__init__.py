"""The project on disk: its root, git, settings and glossary."""
