"""Each engine's training step, as a function that takes one and returns its loss."""

import ctypes
from collections.abc import Callable
from ctypes import byref, c_bool, c_char_p, c_double, c_int, c_int64, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import libtope
from case import Case, read_arrays, run, whole
from engines import iree_compile
from training_steps import EPSILON, FEED_FORWARD, STEPS, Step, batch_of, initial_weights

Stepper = Callable[[], float]


class Source(ctypes.Structure):
    _fields_ = (("name", c_char_p), ("data", c_void_p), ("size", c_size_t))


class TrainOptions(ctypes.Structure):
    _fields_ = (
        ("size", c_size_t),
        ("optimizer", c_char_p),
        *((name, c_double) for name in ("learning_rate", "momentum", "beta1", "beta2", "eps")),
        ("unused", c_int64 * 8),  # From weight_decay to trainable_count.
        ("state", c_void_p),
        ("state_names", c_void_p),
        ("state_count", c_size_t),
        ("unused_too", c_int64 * 3),  # From data to batch_size.
        ("key_argument", c_int64),
        ("seed", c_int64),
        ("threads", c_int),
        ("returns_gradients", c_bool),
        ("accumulate", c_int64),
    )


def files_of(case: Case, own_gradients: bool) -> tuple[Path, Path]:
    """The model that Tope trains, and its state."""
    model, state = ("loss.mlir", "weights.npz") if own_gradients else ("step.mlir", "state.npz")
    return case.folder / model, case.folder / state


def load_tope(own_gradients: bool, case: Case, threads: int, device: str = "cpu") -> Stepper:
    step, (model, state_file) = STEPS[case.name], files_of(case, own_gradients)
    library = libtope.Library(case.library)
    tope, attempt = library.tope, library.attempt
    state, batch = read_arrays(state_file), batch_of(step)
    tensors, trainer, loss = libtope.describe(state), c_void_p(), c_double()
    training = TrainOptions(ctypes.sizeof(TrainOptions), None, step.rate, 0, 0.9, 0.999, 1e-8)
    training.optimizer = step.optimizer.encode() if own_gradients else None
    training.state, training.state_count = ctypes.addressof(tensors), len(state)
    training.key_argument, training.threads, training.accumulate = -1, threads, 1

    def take_step() -> float:
        inputs = libtope.describe(batch), c_size_t(len(batch))
        attempt(tope.tope_trainer_step, trainer, *inputs, byref(loss))
        return loss.value

    source, options = Source(bytes(model)), libtope.on_device(device)
    attempt(tope.tope_trainer_open, byref(source), options, byref(training), byref(trainer))
    return take_step


def pytorch_model(step: Step) -> Any:
    """Transformers' own BERT, with the step's weights."""
    import torch
    import transformers

    config = transformers.BertConfig(
        vocab_size=step.vocabulary,
        hidden_size=step.hidden,
        num_hidden_layers=step.layers,
        num_attention_heads=step.heads,
        intermediate_size=FEED_FORWARD,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
        layer_norm_eps=EPSILON,
        pad_token_id=None,
        num_labels=step.classes,
    )
    kind = "BertForPreTraining" if step.masked else "BertForSequenceClassification"
    model, weights = getattr(transformers, kind)(config).train(), initial_weights(step)
    for name, parameter in model.named_parameters():
        array = weights[name] if "embeddings" in name else weights[name].T
        parameter.detach().copy_(torch.from_numpy(array))
    return model


def pytorch_optimizer(step: Step, model: Any) -> Any:
    import torch

    kind = torch.optim.Adam if step.optimizer == "adam" else torch.optim.SGD
    return kind(model.parameters(), step.rate, fused=True)


def pytorch_loss(model: Any, *batch: Any) -> Any:
    from torch.nn.functional import cross_entropy

    tokens, mask, segments, labels, *masked = batch
    states, pooled = model.bert(tokens, mask, segments).to_tuple()
    if not masked:
        return cross_entropy(model.classifier(pooled), labels)
    words, follows = model.cls(states.flatten(0, 1)[masked[0]], pooled)
    return cross_entropy(follows, labels) + cross_entropy(words, masked[1])


def load_pytorch(case: Case, threads: int) -> Stepper:
    import torch

    torch.set_num_threads(threads)
    step = STEPS[case.name]
    model = pytorch_model(step)
    optimizer = pytorch_optimizer(step, model)
    batch = [torch.from_numpy(x).long() for x in batch_of(step)]

    def take_step() -> float:
        loss = pytorch_loss(model, *batch)
        loss.backward()
        optimizer.step()
        optimizer.zero_grad()
        return float(loss.detach())

    return take_step


def load_xla(case: Case, _threads: int) -> Stepper:
    """It takes as many threads as the process has CPUs."""
    import training_jax

    return training_jax.stepper(STEPS[case.name])


def load_iree(case: Case, threads: int) -> Stepper:
    """With the default flags: at O3 with data tiling, it does not compile these steps."""
    from iree import runtime

    module = case.folder / "step.vmfb"
    if not module.exists():
        with whole(module) as draft:
            run(iree_compile(case, draft))
    runtime.flags.parse_flags(f"--task_topology_group_count={threads}")
    driver = "local-task" if threads > 1 else "local-sync"
    function = runtime.load_vm_flatbuffer_file(str(module), driver=driver)["main"]
    state, batch = read_arrays(case.folder / "state.npz"), batch_of(STEPS[case.name])

    def take_step() -> float:
        *state[:], loss = function(*state, *batch)
        return float(loss.to_host())

    return take_step
