"""From YAML to cards. Whatever is not refused here, with its file, card and cause, plays correctly."""
