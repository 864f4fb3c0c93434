"""usage.py SCRIPT --help: prints a benchmark's usage on a Python that has no packages."""

import runpy
import sys
from unittest.mock import MagicMock

# Every other package is imported only by the function that uses it.
sys.modules["numpy"] = MagicMock()
del sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
