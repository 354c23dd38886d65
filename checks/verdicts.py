"""python -m checks.verdicts: the command for proofs/exercises.py."""

import sys

from checks.proofs.exercises import main

if __name__ == "__main__":
    sys.exit(main())
