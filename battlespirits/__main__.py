"""`python -m battlespirits`."""

import sys

from battlespirits.cli import main

if __name__ == "__main__":
    sys.exit(main())
