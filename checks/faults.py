"""python -m checks.faults: the command for proofs/core.py."""

import sys

from checks.proofs.core import main

if __name__ == "__main__":
    sys.exit(main())
