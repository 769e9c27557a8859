"""Tables whose cells one comment binds."""
