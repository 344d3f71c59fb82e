"""The parts that screens are made of. None of them needs the engine, so the menu opens at once."""
