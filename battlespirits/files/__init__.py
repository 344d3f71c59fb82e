"""Files as people save them: their encodings, their YAML and JSON, and what is wrong with them."""
