"""`python -m hearts_edu` is the `hearts-edu` command."""

from hearts_edu.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
