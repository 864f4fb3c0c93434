"""The later name of `shark.iree_utils._common`."""

from shark.iree_utils._common import IREE_DEVICE_MAP, iree_device_map, run_cmd

__all__ = ["IREE_DEVICE_MAP", "iree_device_map", "run_cmd"]
