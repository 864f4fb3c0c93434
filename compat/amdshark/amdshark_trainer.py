"""The later name of `shark.shark_trainer`."""

from shark.shark_trainer import SharkTrainer as AMDSharkTrainer

__all__ = ["AMDSharkTrainer"]
