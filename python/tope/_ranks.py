"""Several processes that a launcher, such as mpirun or srun, has started as one job."""

from . import _native


def rank() -> int:
    """This process's number in its job, which it joins; 0 without a launcher."""
    return _native.join_ranks()[0]


def rank_count() -> int:
    """How many processes the job has; 1 without a launcher."""
    return _native.join_ranks()[1]
