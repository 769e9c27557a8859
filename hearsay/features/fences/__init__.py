"""What the kinds of fence share."""
