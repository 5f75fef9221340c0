"""`python -m gridwright` is the command."""

from gridwright.cli.main import main

if __name__ == "__main__":
    main()
