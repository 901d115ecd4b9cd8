"""Prints "N passed, N failed" for Meson's test log."""

import json
import re
import sys

passed = failed = skipped = 0
with open(sys.argv[1]) as log:
    for program in map(json.loads, log):
        output = program["stdout"]
        skips = len(re.findall(r"(?m)^(?:not )?ok .*# SKIP", output))
        failures = len(re.findall(r"(?m)^not ok (?!.*# SKIP)", output))
        passed += len(re.findall(r"(?m)^ok (?!.*# SKIP)", output)) or program["result"] == "OK"
        skipped += skips
        # A program that crashes or times out may report no failure of its own.
        failed += failures or program["result"] not in ("OK", "SKIP")
print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
