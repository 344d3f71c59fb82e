"""Battle Spirits Saga: a pure rules engine, bots, game logs and a terminal table."""
