"""The command: parse options, call the library, print."""
