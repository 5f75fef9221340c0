"""The referee: whether a word counts, and who won the round."""
