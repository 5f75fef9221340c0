"""A whole book, of either game or both: from its TOML file to a PDF that a printer accepts."""
