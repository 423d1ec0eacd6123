"""Runs its arguments with a Python that has the site's libraries.

A package manager installs them for its own Python, which may not be the first
on the PATH. `./course docs` makes build/python where there is no package.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

OWN = Path(__file__).resolve().parents[2] / "build/python/bin"
found = [shutil.which("python3", path=folder)
         for folder in (*os.get_exec_path(), str(OWN))]
for python in filter(None, [sys.executable, *found]):
    if subprocess.run([python, "-c", "import markdown_it, pygments"],
                      capture_output=True).returncode == 0:
        sys.exit(subprocess.call([python, "-B", *sys.argv[1:]]))
print("error: the site needs the Python packages markdown-it-py and Pygments. "
      "`./course docs` installs them.", file=sys.stderr)
sys.exit(77)  # CTest shows a test that ends so as skipped.
