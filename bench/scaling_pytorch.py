"""One rank of PyTorch's DistributedDataParallel, which scaling.py starts with mpirun.

It prints its steps as `tope train` does, and never ends.
"""

import argparse
import itertools
import os
import time
from pathlib import Path
from typing import Any

from case import read_arrays
from training_engines import pytorch_model
from training_steps import STEPS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workload", choices=[n for n, step in STEPS.items() if not step.masked])
    parser.add_argument("data", type=Path, help="an npz file, in a folder that the ranks share")
    chosen = parser.parse_args()
    import torch
    from torch import distributed

    rank, ranks = (int(os.environ[f"OMPI_COMM_WORLD_{name}"]) for name in ("RANK", "SIZE"))
    torch.set_num_threads(1)
    step = STEPS[chosen.workload]
    model: Any = pytorch_model(step)
    if ranks > 1:
        os.environ["GLOO_SOCKET_IFNAME"] = "lo"
        meeting = chosen.data.with_name(f"meeting-{ranks}").as_uri()
        distributed.init_process_group("gloo", meeting, rank=rank, world_size=ranks)
        model = torch.nn.parallel.DistributedDataParallel(model, gradient_as_bucket_view=True)
    optimizer = torch.optim.SGD(model.parameters(), step.rate, fused=True)
    wholes: list[Any] = [torch.tensor(array).long() for array in read_arrays(chosen.data)]
    arrays = [whole.split(step.batch) for whole in wholes]
    for number in itertools.count():
        start = time.perf_counter()
        *inputs, labels = (pieces[(number * ranks + rank) % len(pieces)] for pieces in arrays)
        loss = model(*inputs, labels=labels).loss
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        total = loss.detach().clone()
        if ranks > 1:
            distributed.all_reduce(total)
        milliseconds = 1e3 * (time.perf_counter() - start)
        if rank == 0:
            print(f"step {number + 1}  loss {total / ranks:.8g}  {milliseconds:.2f} ms", flush=True)


if __name__ == "__main__":
    main()
