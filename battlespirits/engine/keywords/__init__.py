"""The keywords that are ways to play or to move cores. All others are data: cards/data/keywords.yaml."""
