"""SHARK's PyTorch routes, against PyTorch."""

import copy

import pytest
import torch
from numpy.testing import assert_allclose
from package import tope
from shark.iree_utils.benchmark_utils import tensor_to_type_str
from shark.shark_importer import SharkImporter
from shark.shark_inference import SharkInference
from shark.shark_trainer import SharkTrainer


def small_model():
    torch.manual_seed(0)
    layers = torch.nn.Linear(3, 8), torch.nn.BatchNorm1d(8), torch.nn.ReLU(), torch.nn.Linear(8, 2)
    return torch.nn.Sequential(*layers)


def test_the_importer_writes_a_folder_of_the_tank():
    model, x = small_model().eval(), torch.randn(4, 3)
    importer = SharkImporter(model, (x,), frontend="torch")
    (program, name), inputs, golden = importer.import_debug(dir="m_torch", model_name="m")
    assert_allclose(golden[0], model(x).detach())
    tope.check("m_torch")
    module = SharkInference(program, name)
    module.compile()
    assert_allclose(module.forward(inputs), golden[0], 1e-4, 1e-6)
    assert_allclose(tope.compile(importer.import_mlir(True)[0])(x[:1]), golden[0][:1], 1e-4, 1e-6)
    assert tensor_to_type_str([x, x.bfloat16()], "linalg") == ["4x3xf32", "4x3xbf16"]


@pytest.mark.parametrize("is_training", [False, True])
def test_a_training_function(is_training):
    model, x, labels = small_model().train(is_training), torch.randn(6, 3), torch.randint(2, (6,))

    def training_fn(params, buffers, args):
        logits = torch.func.functional_call(model, {**params, **buffers}, args[:1])
        torch.nn.functional.cross_entropy(logits, args[1]).backward()
        torch.optim.SGD(params.values(), lr=0.1).step()
        return params, buffers

    trainer = SharkTrainer(model, (x, labels))
    trainer.set_frontend("torch")
    trainer.compile(training_fn)
    eager = copy.deepcopy(model)
    for _ in range(3):
        eager.zero_grad()
        training_fn(dict(eager.named_parameters()), dict(eager.named_buffers()), (x, labels))
    for found, expected in zip(
        trainer.train(3), [*eager.parameters(), *eager.buffers()], strict=True
    ):
        assert_allclose(found, expected.detach(), 1e-4, 1e-5)
