#!/usr/bin/env python3
"""Print one file that holds a C or C++ program and the parts of libpuzsim that it uses.

The compiler reads the program and checks the result. CC or CXX names it, with any options.
"""

import argparse
import sys
from pathlib import Path

from bundler.assemble import bundle
from bundler.compiler import BundleError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, metavar="PROGRAM.c")
    program = parser.parse_args().program
    try:
        sys.stdout.buffer.write(bundle(program))
        sys.stdout.buffer.flush()
    except (OSError, BundleError) as error:
        print(f"bundle.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
