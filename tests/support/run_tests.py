"""As `python3 -m unittest`, but a skip ends in a status that CTest shows."""

import os
import sys
import unittest

SKIPPED = 77

sys.path[0] = os.getcwd()
result = unittest.main(module=None, exit=False).result
for test, reason in result.skipped:
    print(f"Skipped {test}: {reason}")
if not (result.wasSuccessful() and (result.testsRun or result.skipped)):
    sys.exit(1)
sys.exit(SKIPPED if result.skipped else 0)
