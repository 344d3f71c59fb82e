"""The program's version, in one place for the build, `--version` and game logs."""

__version__ = "0.1.0"
