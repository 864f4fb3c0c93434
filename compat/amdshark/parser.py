"""The later name of `shark.parser`."""

from shark.parser import parser
from shark.parser import shark_args as amdshark_args

__all__ = ["amdshark_args", "parser"]
