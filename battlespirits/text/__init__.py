"""Every word that a player reads, in English and Chinese."""
