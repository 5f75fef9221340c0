"""Links and strings that carry a puzzle with its rules."""
