"""The vocabulary: boards, languages, the rules of each edition, and results."""
