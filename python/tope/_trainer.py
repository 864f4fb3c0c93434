"""tope.Trainer: the library's trainer, fed from Python."""

from __future__ import annotations

import itertools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from . import _fork, _native
from ._arrays import Array, allocate, is_whole
from ._errors import InvalidError, warn
from ._module import FilePath, encode_path, to_inputs
from ._options import Options, validate
from ._progress import Progress, waiting
from ._ranks import rank
from ._training_models import training_model

if TYPE_CHECKING:
    from typing_extensions import Unpack

_Inputs = tuple[tuple[Array, ...], tuple[int, ...]]  # A batch's arrays, and their element types.


class _OptimizerOptions(Options, total=False):
    lr: float
    momentum: float
    weight_decay: float
    beta1: float
    beta2: float
    eps: float
    clip_norm: float
    warmup: int
    decay: str | None
    decay_steps: int


class TrainOptions(_OptimizerOptions, total=False):
    """Each means what the flag of `tope train` with that name does."""

    optimizer: str | None
    loss: str | None
    trainable: str | Sequence[str]
    key: int | None
    seed: int
    accumulate: int


def _refuse_idle_options(given: Mapping[str, Any], optimizer: str | None) -> None:
    """The library cannot tell an option that was given from its default."""
    tuning = _OptimizerOptions.__annotations__.keys() - Options.__annotations__.keys()
    if not optimizer and (idle := given.keys() & tuning):
        raise InvalidError(f"{min(idle)} needs an optimizer; a whole step has its own")
    if optimizer == "sgd" and (idle := given.keys() & {"beta1", "beta2", "eps"}):
        raise InvalidError(f"{min(idle)} is for adam and adamw, and not for sgd")
    if ("decay" in given) != ("decay_steps" in given):
        raise InvalidError("decay and decay_steps need each other")


class Trainer:
    """One compiled training step, with the state that it changes.

    The model is a JAX function of the state and a batch, a PyTorch module, or whatever else
    `tope.compile` takes. The step is compiled for `example_batch`, or else for the first batch.
    """

    def __init__(
        self,
        model: Any,
        state: Any = None,
        *,
        example_batch: Any = None,
        **options: Unpack[TrainOptions],
    ) -> None:
        validate(options, TrainOptions)
        given = {n: x for n, x in options.items() if x is not None or n == "optimizer"}
        self._model = training_model(model, state, given)
        _refuse_idle_options(given, self._model.options.get("optimizer"))
        self._opened: _native.Trainer | None = None
        self._is_closed = False
        self._batch_types: list[tuple[int, tuple[int | None, ...]]] = []
        self._resumed_from: set[bytes] = set()
        self._steps_to_skip = 0  # Those of a checkpoint that `fit` has not caught up with.
        if example_batch is not None:
            self._open(example_batch)

    def _open(self, batch: Any = None) -> _native.Trainer:
        if self._is_closed:
            raise InvalidError("the trainer is closed")
        if self._opened is None:
            request, tensors = self._model.prepare(batch)
            with waiting("compiling the training step"):
                opened = _native.open_trainer(request, *to_inputs(tensors, {}, "the trainer"))
            self._batch_types = opened.describe()[1]
            self._opened = self._opened or opened  # Another thread may have been quicker.
            _fork.register(self, self._opened)
        return self._opened

    def _inputs(self, batch: Any) -> _Inputs:
        codes = {index: code for index, (code, _) in enumerate(self._batch_types)}
        return to_inputs(self._model.flatten(batch), codes, "the batch")

    def step(self, /, *args: Any, **kwargs: Any) -> float:
        """Takes one step on a batch's arrays, and returns the loss from before its update.

        With `accumulate` of K, a step is K calls. Under a launcher, each rank gives its own batch.
        """
        if args and kwargs:
            raise InvalidError("expected a batch by position or by keyword, found both")
        batch = kwargs or args
        return self._open(batch).step(*self._inputs(batch))

    def fit(
        self,
        batches: Iterable[Any],
        *,
        steps: int | None = None,
        epochs: int | None = None,
        checkpoint: FilePath | None = None,
        checkpoint_every: int | None = None,
        sharded: bool = False,
    ) -> list[float]:
        """Takes a step on each batch, and returns the losses.

        A batch is a tuple of arrays, a mapping or one array. The batches start over for `epochs`
        passes or until `steps` are taken; the default is one pass. With `checkpoint`, the same
        program run again goes on where it stopped.

        Under a launcher every rank has the same batches, and takes its share; with `sharded`, it
        has only its own.
        """
        counts = {"steps": steps, "epochs": epochs, "checkpoint_every": checkpoint_every}
        for name, count in counts.items():
            if count is not None and not (is_whole(count) and count > 0):
                raise InvalidError(f"{name}: expected a whole number above 0, found {count!r}")
        is_iterable = isinstance(batches, Iterable) or hasattr(batches, "__getitem__")
        if not is_iterable or isinstance(batches, Mapping | str | os.PathLike):
            raise InvalidError(f"expected an iterable of batches, found {type(batches).__name__}")
        if checkpoint_every and checkpoint is None:
            raise InvalidError("checkpoint_every needs checkpoint")
        losses: list[float] = []
        progress, goal = Progress(), f" of {steps}" if steps else ""
        inputs = self._whole_batches(batches, epochs if epochs or steps else 1)
        try:
            for number, own in enumerate(
                itertools.islice(self._whole_steps(inputs, sharded), steps), 1
            ):
                if number == 1 and checkpoint is not None:
                    self._start_checkpoints(checkpoint)
                if self._steps_to_skip:
                    self._steps_to_skip -= 1
                    continue
                *_, loss = (self._open().step(*batch) for batch in own)
                losses.append(loss)
                if not rank():
                    progress.update(f"step {number}{goal}, loss {losses[-1]:.6g}")
                if checkpoint and checkpoint_every and self.steps % checkpoint_every == 0:
                    self.checkpoint(checkpoint)
        except KeyboardInterrupt:
            if checkpoint is not None and losses:
                self.checkpoint(checkpoint)
            raise
        finally:
            progress.clear()
        if checkpoint is not None and losses:
            self.checkpoint(checkpoint)
        return losses

    def _whole_steps(self, batches: Iterator[_Inputs], sharded: bool) -> Iterator[list[_Inputs]]:
        """This rank's batches of each step."""
        own_count, own, seen = self._model.options.get("accumulate", 1), [], 0
        for arrays, codes in batches:
            _, _, all_count, position, accumulated = self._open().describe()
            if accumulated:
                raise InvalidError(f"expected {own_count - accumulated} more calls of step first")
            count = own_count if sharded else all_count
            if (seen - position) % (count // own_count) == 0:
                # The iterable may reuse its arrays for the next batch.
                own.append((tuple(x.copy() for x in arrays) if count > 1 else arrays, codes))
            seen = (seen + 1) % count
            if not seen:
                yield own
                own = []
        if seen and not rank():
            warn(0, f"{seen} batch{'es' * (seen > 1)} at the end, short of a step, went unused")

    def _whole_batches(self, batches: Iterable[Any], passes: int | None) -> Iterator[_Inputs]:
        for number in itertools.count(1) if passes is None else range(1, passes + 1):
            is_empty = True
            for batch in batches:
                self._open(batch)
                arrays, codes = self._inputs(batch)
                if self._is_short(arrays):
                    warn(0, "a batch with fewer rows than the step was compiled for is left out")
                    continue
                is_empty = False
                yield arrays, codes
            if is_empty:
                hint = "; an iterator cannot start over" if number > 1 else ""
                raise InvalidError(f"expected a batch in pass {number}, found none{hint}")

    def _is_short(self, arrays: Sequence[Array]) -> bool:
        if not arrays or not self._batch_types:
            return False
        found, (_, shape) = arrays[0].shape, self._batch_types[0]
        return bool(found and shape) and found[1:] == shape[1:] and found[0] < (shape[0] or 0)

    def _start_checkpoints(self, folder: FilePath) -> None:
        """The first checkpoint shows at once whether the folder can be written."""
        if encode_path(folder) not in self._resumed_from:
            before = self.steps
            self.resume(folder)
            self._steps_to_skip += max(self.steps - before, 0)
            self.checkpoint(folder)

    @property
    def steps(self) -> int:
        """How many have been taken, those before a checkpoint included."""
        return self._opened.describe()[0] if self._opened else 0

    @property
    def state(self) -> Any:
        """A copy: the pytree of a JAX function, and otherwise a dict of arrays by name."""
        return self._model.unflatten(self._open().copy_state(allocate))

    def save(self, path: FilePath) -> None:
        """Writes the state: as safetensors if the name ends in ".safetensors", else as npz."""
        self._open().use_file("save", encode_path(path))

    def checkpoint(self, folder: FilePath) -> None:
        """Replaces the folder's checkpoint."""
        self._open().use_file("checkpoint", encode_path(folder))

    def resume(self, folder: FilePath) -> None:
        """Goes to the folder's checkpoint, if it has one."""
        self._open().use_file("resume", encode_path(folder))
        self._resumed_from.add(encode_path(folder))

    def write_log(self, path: FilePath) -> None:
        """Each step's loss, learning rate and time, as CSV."""
        self._open().use_file("log", encode_path(path))

    def write_plot(self, path: FilePath) -> None:
        """The loss curve, as SVG."""
        self._open().use_file("plot", encode_path(path))

    def close(self) -> None:
        if self._opened:
            self._opened.close()
        self._is_closed = True

    def __enter__(self) -> Trainer:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise InvalidError("a trainer cannot be pickled or copied; use checkpoint and resume")
