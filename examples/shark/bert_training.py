"""Ten steps of a BERT classifier, from an mhlo module that keeps its weights in globals."""

import time
from pathlib import Path

from amdshark.amdshark_downloader import download_model
from amdshark.amdshark_trainer import AMDSharkTrainer
from amdshark.parser import parser

STEPS = 10

parser.add_argument("--mlir", type=Path, help="a module of your own, such as bert_tf_training.mlir")
flags, _ = parser.parse_known_args()
program, _name, (ids, mask, types, label), _golden = download_model(
    "bert-classifier", frontend="tf"
)

trainer = AMDSharkTrainer(
    flags.mlir.read_bytes() if flags.mlir else program, ([ids, mask, types], label)
)
trainer.set_frontend("mhlo")
trainer.compile()

start = time.perf_counter()
print("loss:", trainer.train(STEPS))
seconds = time.perf_counter() - start
print(f"time: {seconds:.3f} s\ntime/iter: {seconds / STEPS:.3f} s")
