"""Cards away from the board, as the table, the replay viewer, the menus and the builder all list them."""
