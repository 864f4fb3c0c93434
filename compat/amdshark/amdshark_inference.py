"""The later name of `shark.shark_inference`."""

from shark.shark_inference import SharkInference as AMDSharkInference

__all__ = ["AMDSharkInference"]
