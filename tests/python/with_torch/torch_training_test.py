"""Gradients and training of PyTorch modules, against PyTorch."""

import copy

import torch
import transformers
from numpy.testing import assert_allclose
from package import tope


def assert_same_state(trainer, model):
    trained = {name: x for name, x in model.named_parameters() if x.requires_grad}
    assert trainer.state.keys() == trained.keys()
    for name, found in trainer.state.items():
        assert_allclose(found, trained[name].detach(), 1e-3, 1e-5, err_msg=name)


def descend(model, optimizer, loss_of, batches):
    losses = []
    for batch in batches:
        optimizer.zero_grad()
        loss = loss_of(batch)
        loss.backward()
        optimizer.step()
        losses.append(loss.item())
    return losses


def test_a_classifier_from_a_data_loader():
    torch.manual_seed(0)
    model = torch.nn.Sequential(torch.nn.Linear(3, 8), torch.nn.Tanh(), torch.nn.Linear(8, 4))
    model[0].bias.requires_grad_(False)
    data = torch.utils.data.TensorDataset(torch.randn(12, 3), torch.randint(4, (12,)))
    loader = torch.utils.data.DataLoader(data, batch_size=4)
    trainer = tope.Trainer(copy.deepcopy(model), optimizer="adamw", lr=0.01, loss="cross-entropy")
    optimizer = torch.optim.AdamW(model.parameters(), 0.01)

    def loss_of(batch):
        return torch.nn.functional.cross_entropy(model(batch[0]), batch[1])

    assert_allclose(trainer.fit(loader), descend(model, optimizer, loss_of, loader), 1e-4)
    assert_same_state(trainer, model)


def test_hugging_faces_own_loss():
    torch.manual_seed(0)
    sizes = {"vocab_size": 50, "hidden_size": 16, "intermediate_size": 32}
    config = transformers.BertConfig(num_hidden_layers=1, num_attention_heads=2, **sizes)
    model = transformers.BertForSequenceClassification(config).eval()
    batches = [{"labels": torch.tensor([0, 1]), "input_ids": torch.randint(1, 50, (2, 6))}] * 3
    trainer = tope.Trainer(copy.deepcopy(model), optimizer="sgd", lr=0.1)
    optimizer = torch.optim.SGD(model.parameters(), 0.1)
    expected = descend(model, optimizer, lambda batch: model(**batch).loss, batches)
    assert_allclose(trainer.fit(batches), expected, 1e-4)
    assert_same_state(trainer, model)


def test_the_gradient_for_an_argument():
    x, y = torch.randn(2, 3), torch.randn(2, 3, requires_grad=True)
    model = torch.nn.SmoothL1Loss()
    loss, by_y = tope.grad(model, (x, y), wrt=1)(x, target=y)
    model(x, y).backward()
    assert_allclose(loss, model(x, y).item(), 1e-5)
    assert_allclose(by_y, y.grad, 1e-5)
