"""The later name of `shark.shark_runner`."""

from shark.shark_runner import SharkRunner as AMDSharkRunner

__all__ = ["AMDSharkRunner"]
