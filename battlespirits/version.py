"""The program's version, in one place for the build, `--version` and game logs."""

import time

__version__ = "0.1.0"

LOADED_AT = time.time()  # before any other module of ours: a file changed since may not be the one running
