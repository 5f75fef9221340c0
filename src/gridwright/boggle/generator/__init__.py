"""New boards: rolled from dice, searched for a high score, or built around given words."""
