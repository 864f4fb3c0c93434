"""The shark and amdshark packages, on small programs and on the files that SHARK met in 2022."""

import csv
import hashlib
import importlib
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from package import COUNTER, binary, environment, tope
from tope_support import corpus_path

ADD = binary("add", "1x2xi32", "forward")
X, Y, SUM = np.int32([[1, 2]]), np.int32([[10, 20]]), np.int32([[11, 22]])


class Package:
    """SHARK's names, as one of the two packages spells them."""

    def __init__(self, name):
        def part(path):
            return importlib.import_module(f"{name}.{path}")

        prefix = {"shark": "Shark", "amdshark": "AMDShark"}[name]
        for kind in "Inference", "Trainer", "Importer":
            setattr(self, kind, getattr(part(f"{name}_{kind.lower()}"), prefix + kind))
        self.name = name
        self.downloader = part(f"{name}_downloader")
        self.args = getattr(part("parser"), f"{name}_args")
        self.common, self.timing = part("iree_utils._common"), part("iree_utils.benchmark_utils")

    def compiled(self, *args, **kwargs):
        module = self.Inference(*args, **kwargs)
        module.compile()
        return module


@pytest.fixture(params=["shark", "amdshark"])
def either(request):
    return Package(request.param)


@pytest.fixture
def shark():
    return Package("shark")


@pytest.fixture
def benchmark_program(tmp_path, monkeypatch):
    """As pip writes it."""
    program = tmp_path / "bin" / "tope-benchmark-module"
    program.parent.mkdir()
    program.write_text(f"#!{sys.executable}\nfrom shark._benchmark_program import main\nmain()\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(program.parent), prepend=os.pathsep)
    monkeypatch.setenv("PYTHONPATH", environment()["PYTHONPATH"])


class TensorFlowTensor:
    def __init__(self, array):
        self._array = array

    def __array__(self, dtype=None, copy=None):
        return self._array


def arrays(path):
    return list(np.load(path).values())


def test_both_generations_of_the_signature(either):
    Path("add.mlir").write_text(ADD)
    for module in (
        either.compiled(ADD, "forward", "cpu", "mhlo"),
        either.compiled(ADD.encode(), "cpu-sync", "stablehlo"),
        either.compiled(
            mlir_module="add.mlir", function_name=np.array("forward"), mlir_dialect="auto"
        ),
    ):
        assert_array_equal(module.forward((X, Y)), SUM)
        assert_array_equal(module("forward", [X, Y]), SUM)
    assert module.get_functions_in_module() == ["forward"]
    first, second = module.generate_random_inputs(5, 9)
    assert (
        first.dtype == np.int32 and second.shape == (1, 2) and 5 <= first.min() <= first.max() < 9
    )


def test_int64_narrows_only_where_it_fits(shark):
    module = shark.compiled(ADD)
    assert_array_equal(module.forward((X.astype(np.int64), Y)), SUM)
    with pytest.raises(tope.InvalidError, match="found 4294967296"):
        module.forward((np.int64([[1, 2**32]]), Y))
    with pytest.raises(tope.InvalidError, match="found 1x2xf64"):
        module.forward((X / 1, Y))


def test_refusals(shark):
    for message, action in [
        ("compile", lambda: shark.Inference(ADD).forward((X, Y))),
        ("vulkan", lambda: shark.compiled(ADD, "vulkan")),
        ("dialect", lambda: shark.compiled(ADD, mlir_dialect="onnx")),
        ("fixed sizes", lambda: shark.Inference(binary("add", "?xf32")).generate_random_inputs()),
        ("tuple or a list", lambda: shark.compiled(ADD).forward(X)),
        ("frontend", lambda: shark.Trainer(ADD, ()).set_frontend("paddle")),
        ("TensorFlow", lambda: shark.Importer(None, (), "tf")),
        ("nearest", lambda: shark.downloader.download_torch_model("resnet5")),
    ]:
        with pytest.raises(tope.Error, match=message):
            action()


def test_saved_modules_and_the_files_of_a_repro(shark, monkeypatch):
    for name, value in ("save_mlir", True), ("save_vmfb", True), ("repro_dir", "a b/repro"):
        monkeypatch.setattr(shark.args, name, value)
    path = shark.Inference(ADD).save_module("out", "acme/add")
    assert path == "out/acme_add.vmfb"
    assert Path("a b/repro/forward_linalg.mlir").read_text() == ADD
    for saved in path, "a b/repro/forward_linalg_cpu.vmfb":
        module = shark.Inference(None)
        module.load_module(saved)
        assert_array_equal(module.forward((X, Y)), SUM)


def test_a_folder_of_sharks_tank(either, monkeypatch):
    monkeypatch.setattr(either.args, "local_tank_cache", "cache")
    for frontend, program in ("torch", binary("subtract", "1x2xi32")), ("tf", ADD):
        folder = Path(f"tank/acme_add_{frontend}")
        folder.mkdir(parents=True)
        (folder / f"acme_add_{frontend}.mlir").write_text(program)
        (folder / f"acme_add_dynamic_{frontend}.mlir").write_text(program.replace("1x2", "?x2"))
        np.save(folder / "hash.npy", hashlib.blake2b(program.encode()).hexdigest())
        np.savez(folder / "inputs.npz", X, Y)
        np.savez(folder / "golden_out.npz", *SUM)
    download = either.downloader.download_model
    program, name, inputs, golden = download("acme/add", tank_url="tank", backend="tf")
    assert (program, name) == (ADD.encode(), "forward")
    assert_array_equal(inputs, [X, Y])
    assert_array_equal(golden[0], SUM, strict=True)
    assert b"?x2" in download("acme/add", True, "tank", "tf")[0]


def test_gpt2_as_tosa_and_imported_from_tflite(shark):
    case = corpus_path("models-2022/gpt2-tosa-202207")
    inputs, golden = arrays(case / "inputs.npz"), arrays(case / "golden_out.npz")
    module = shark.compiled(case / "model.mlir", "main", "cpu", "tflite")
    importer = shark.Importer(None, inputs, "tflite", case / "model.tflite")
    (_, name), _, imported = importer.import_debug(dir="gpt2_tflite", model_name="gpt2")
    results = module.forward(inputs)
    assert name == "main" and isinstance(results, list)
    for found, also, expected in zip(results, imported, golden, strict=True):
        assert_allclose([found, also], [expected, expected], 0, 1e-4)
    assert tope.check("gpt2_tflite").largest_error < 1e-4


def test_bert_trains_as_in_tensorflow(either):
    case = corpus_path("models-2022/bert-training-mhlo-202205")
    *tokens, label = map(TensorFlowTensor, arrays(case / "inputs.npz"))
    trainer = either.Trainer((case / "model.mlir").read_bytes(), (tokens, label))
    trainer.set_frontend("mhlo")
    trainer.compile()
    assert_allclose(trainer.train(10), np.load(case / "losses.npy")[-1], 0, 1e-4)


def test_benchmark_arguments(either, benchmark_program):
    tensors = [np.zeros((1, 128), np.int64), TensorFlowTensor(np.uint8([1])), np.float32(1)]
    assert either.timing.build_benchmark_args("m.vmfb", "cpu", tensors, "mhlo", True)[1:] == [
        "--module_file=m.vmfb",
        "--entry_function=train",
        "--device=local-task",
        *(f"--function_input={type_}" for type_ in ("1x128xi64", "1xui8", "f32")),
    ]


@pytest.mark.parametrize(
    ("name", "training", "timed"),
    [("forward", False, "forward"), ("forward", True, "forward"), ("train", True, "train")],
)
def test_a_rate_for_inference_and_for_training(shark, benchmark_program, name, training, timed):
    path = shark.Inference(COUNTER.replace("main", name)).save_module("a b;$(c)")
    words = shark.timing.build_benchmark_args(path, "cpu", [np.int64(1)], "mhlo", training)
    words.append("--benchmark_min_time=3x")
    assert shark.timing.run_benchmark_module([*words, "| awk 'END{{print $2 $3}}'"]) > 0
    printed = shark.common.run_cmd(shlex.join(words) + "| awk 'END{{print $1, $3, $6}}'")
    assert printed == f"BM_{timed}/process_time/real_time ms 3\n"


def test_no_shell_runs_a_command(shark):
    assert shark.common.run_cmd("echo '|' \"a;b\" * | cat") == "| a;b *\n"
    for command in "echo a; touch b", "echo $(touch b)", "echo a > b", "false", "echo 'a", "":
        with pytest.raises(tope.Error):
            shark.common.run_cmd(command)
    assert not Path("b").exists()


def test_the_csv_of_timings(either, monkeypatch):
    monkeypatch.setattr(either.args, "num_iterations", 3)
    runner = getattr(either.compiled(ADD, is_benchmark=True), f"{either.name}_runner")
    for name in "=sum", 'a,"b':
        runner.benchmark_all_csv((X, Y), name, False, "cpu", "torch")
    with open("bench_results.csv", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [row["model"] for row in rows] == ["'=sum"] * 2 + ['a,"b'] * 2
    for row in rows:
        assert (row["shape_type"], row["data_type"], row["iterations"]) == ("static", "i32", "3")
        assert float(row["iter/sec"]) * float(row["ms/iter"]) == pytest.approx(1000)


def test_writers_side_by_side_lose_no_row():
    from shark.shark_runner import _append_rows

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(_append_rows, ([[str(number)]] for number in range(40))))
    assert sorted(map(int, Path("bench_results.csv").read_text().split()[1:])) == list(range(40))


def test_scripts_extend_the_parser():
    script = (
        "from amdshark.parser import parser, amdshark_args as a; parser.add_argument('--own');"
        "print(a.device, a.save_mlir, a.num_iterations, parser.parse_known_args()[0].own)"
    )
    words = [sys.executable, "-c", script, "--own=1", "--unknown", "--save_mlir"]
    assert subprocess.check_output(words, env=environment()) == b"cpu True 100 1\n"


def test_pytest_takes_sharks_options_beside_a_conftest_that_adds_one():
    Path("conftest.py").write_text(
        "def pytest_addoption(parser): parser.addoption('--save_vmfb', action='store_true')"
    )
    Path("test_options.py").write_text(
        "def test(pytestconfig):\n"
        "    assert pytestconfig.getoption('save_mlir')\n"
        "    assert not pytestconfig.getoption('save_vmfb')\n"
        "    assert pytestconfig.getoption('benchmark') == 'native'"
    )
    words = [sys.executable, "-m", "pytest", "-p", "shark._pytest_plugin", "--save_mlir"]
    words += ["--benchmark", "test_options.py"]
    subprocess.run(words, env={**environment(), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}, check=True)
