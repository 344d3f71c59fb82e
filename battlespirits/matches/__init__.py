"""Best of three (22.1, 22.2): what happens between its games, each of which is an ordinary LiveGame."""
