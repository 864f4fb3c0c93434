"""The four core workloads with random weights, so that nothing is downloaded."""

from workloads import IMAGE, WORKLOADS, Model, Workload


def minilm() -> Model:
    import torch
    import transformers
    from building import OneOutput, padding_mask

    config = transformers.BertConfig(hidden_size=384, intermediate_size=1536)
    tokens = torch.randint(config.vocab_size, (1, 128))
    model = OneOutput(transformers.BertModel(config), ["input_ids", "attention_mask"])
    return model, (tokens, padding_mask(1, 128))


def gpt2() -> Model:
    import torch
    import transformers
    from building import OneOutput

    config = transformers.GPT2Config()
    tokens = torch.randint(config.vocab_size, (1, 64))
    model = OneOutput(transformers.GPT2LMHeadModel(config), ["input_ids"], use_cache=False)
    return model, (tokens,)


def resnet50() -> Model:
    import torch
    import torchvision
    from building import calibrate

    model = torchvision.models.resnet50()
    for name, scale in model.named_parameters():
        if name.endswith("bn3.weight"):
            scale.data /= 4  # At full strength, 16 random blocks magnify rounding errors.
    calibrate(model, torch.randn(8, *IMAGE))
    return model, (torch.randn(1, *IMAGE),)


# By the names of their folders of exports.
UNTRAINED = {
    "minilm-l12-untrained": Workload(minilm, tolerance=2e-5),
    "gpt2-64-untrained": Workload(gpt2, tolerance=1e-4),
    "resnet50-untrained": Workload(resnet50, tolerance=1e-4),
    "mobilenet-v2": WORKLOADS["mobilenet-v2"],
}
