"""Rich draws, prompt_toolkit listens: the table, the menus, the replay viewer and the line mode."""
