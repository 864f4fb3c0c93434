"""The later name of `shark.iree_utils.benchmark_utils`."""

from shark.iree_utils.benchmark_utils import (
    UNIT_TO_SECOND_MAP,
    build_benchmark_args,
    run_benchmark_module,
    tensor_to_type_str,
)

__all__ = [
    "UNIT_TO_SECOND_MAP",
    "build_benchmark_args",
    "run_benchmark_module",
    "tensor_to_type_str",
]
