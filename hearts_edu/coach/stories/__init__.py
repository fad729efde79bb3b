"""The reasons. Each module tells why one choice beats another, in one kind of position."""
