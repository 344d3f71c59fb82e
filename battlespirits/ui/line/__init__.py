"""The line mode: it prints the board and numbered options, and reads a line. It works through a pipe too."""
