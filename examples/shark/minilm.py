"""MiniLM from the tank: its result beside the golden one, and then a call on random inputs."""

from shark.shark_downloader import download_model
from shark.shark_inference import SharkInference

program, _, inputs, golden = download_model("microsoft/MiniLM-L12-H384-uncased", frontend="torch")
minilm = SharkInference(program, device="cpu", mlir_dialect="linalg")
minilm.compile()

print("result:", minilm.forward(inputs).tolist())
print("golden:", golden[0].tolist())
print("random:", minilm.forward(minilm.generate_random_inputs(high=30522)).tolist())
