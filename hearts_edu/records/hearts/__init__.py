"""Our own text: .hearts files, and a position typed from one seat."""
