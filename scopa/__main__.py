"""`python -m scopa` is the `scopa` command."""

from scopa.cli.main import main

if __name__ == "__main__":
    raise SystemExit(main())
