"""The project on disk: its root, git, files and settings."""
