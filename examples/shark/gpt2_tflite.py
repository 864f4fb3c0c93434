"""GPT-2 with the signature of its TFLite form. Try --save_mlir and --save_vmfb."""

import numpy as np
from shark.shark_downloader import download_model
from shark.shark_inference import SharkInference

program, _, inputs, golden = download_model(model_name="gpt2-64", backend="tflite")
gpt2 = SharkInference(
    mlir_module=program, function_name="main", device="cpu", mlir_dialect="tflite"
)
gpt2.compile()

results = gpt2.forward(inputs)
for result, expected in zip(results, golden, strict=True):
    np.testing.assert_allclose(result, expected, rtol=1e-2, atol=1e-3)
    print(result.shape, "largest error:", np.abs(result - expected).max())
print(len(results), "results match")
