"""python -m checks.mutate: the command for proofs/text.py."""

import sys

from checks.proofs.text import main

if __name__ == "__main__":
    sys.exit(main())
