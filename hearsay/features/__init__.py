"""What a page can hold besides citations."""
