"""tope.tank and tope.export, on folders and on a server at the loopback address."""

import functools
import hashlib
import http.server
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from package import BUILT, binary, tope

ADD = binary("add", "2xf32")
X, Y, SUM = np.float32([1, 2]), np.float32([10, 20]), np.float32([11, 22])
SCALE = """
func.func @main(%x: tensor<2xf32>, %w: tensor<2xf32> {tope.parameter = "w"}) -> tensor<2xf32> {
  %y = stablehlo.multiply %x, %w : tensor<2xf32>
  return %y : tensor<2xf32>
}"""


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TOPE_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.HTTPServer(("127.0.0.1", 0), handler) as serving:
        thread = threading.Thread(target=serving.serve_forever, args=[0.01])
        thread.start()
        yield f"http://127.0.0.1:{serving.server_port}"
        serving.shutdown()
        thread.join()


def test_an_exported_model_runs_by_name_and_from_the_command():
    folder = tope.export(ADD, "acme/add", (X, Y), [11, 22], description="-- adds", licence="MIT")
    assert folder == Path("data/tope/tank/acme_add").resolve()
    assert_array_equal(tope.compile("acme/add")(Y, Y), 2 * Y)
    assert tope.check("acme/add").largest_error == 0
    entry = tope.tank.get("acme/add")
    assert (entry.description, entry.licence, entry.function) == ("-- adds", "MIT", "main")
    assert_array_equal(entry.inputs(), [X, Y])
    assert_array_equal(entry.golden(), [SUM])
    assert tope.check(entry).largest_error == 0
    assert tope.bench(entry, iterations=2).iterations == 2
    listed = {listing.name: listing for listing in tope.tank.list()}
    assert listed["acme/add"].cached and not listed["minilm-l6"].cached


def test_outside_weights_go_with_an_entry_and_with_its_bytes():
    np.savez("w.npz", w=Y)
    tope.export(SCALE, "scale", X, parameters="w.npz")
    Path("w.npz").unlink()
    assert_array_equal(tope.compile(tope.lower("scale"))(X), [10, 40])


def test_parameters_may_come_from_an_iterator():
    np.savez("w.npz", w=Y)
    np.savez("tuned.npz", w=2 * Y)
    tope.export(SCALE, "scale", X, parameters=iter(["w.npz"]))
    assert_array_equal(tope.compile("scale", parameters=Path().glob("tuned*"))(X), [20, 80])


def test_an_entrys_tolerance_holds_for_other_inputs():
    tope.export(ADD, "add", (X, Y), atol=1)
    assert tope.check("add", (Y, X), SUM + 0.5).largest_error == 0.5


def test_the_catalogue_refuses_an_index_out_of_range():
    entry = tope.tank.get("bert-pretrain")
    module = tope.compile(entry, device="reference")
    for argument, value, noun in (0, 30522, "token"), (0, -1, "token"), (2, 2, "segment"):
        inputs = entry.inputs()
        inputs[argument].flat[-1] = value
        with pytest.raises(tope.ModelAssertionError, match=f"each {noun} must be from 0 to"):
            module(*inputs)


def test_the_classifier_takes_what_sharks_script_draws():
    drawn = np.random.default_rng(0).integers(5, size=(3, 1, 512), dtype=np.int32)
    assert np.isfinite(tope.compile("bert-classifier")(*drawn, np.int32([4])))


def test_a_compiled_module_keeps_its_metadata():
    tope.export(tope.compile(ADD, metadata={"labels": "né,oui"}), "add", (X, Y), to="mine")
    module = tope.compile(tope.tank.get("add", roots="mine"))
    assert module.metadata == {"labels": "né,oui"}
    assert_array_equal(module(X, Y), SUM)


def test_a_wrong_golden_makes_no_entry():
    with pytest.raises(tope.MismatchError):
        tope.export(ADD, "add", (X, Y), SUM + 1)
    with pytest.raises(tope.InvalidError, match="minilm-l6"):
        tope.compile("minilm-16")
    with pytest.raises(tope.InvalidError, match="'add'"):
        tope.tank.get("add")


def test_a_case_folder_is_a_model():
    Path("case").mkdir()
    Path("case/model.mlir").write_text(ADD)
    np.savez("case/inputs.npz", X, Y)
    assert_array_equal(tope.compile("case")(X, Y), SUM)


@pytest.mark.parametrize("name", ["model.tope", "net.mlirbc"])
def test_a_case_folder_has_any_encoding_that_the_command_takes(name):
    Path("case").mkdir()
    tope.compile(binary("add", "2xf32", "plus") + binary("subtract", "2xf32")).save(f"case/{name}")
    np.save("case/function_name.npy", np.array(["plus"]))
    assert_array_equal(tope.compile("case")(X, Y), SUM)


def test_a_served_entry_is_verified_and_removed(server):
    tope.export(ADD, "add", (X, Y), to="root")
    entry = tope.tank.get("add", roots=f"{server}/root")
    assert_array_equal(tope.compile(entry)(X, Y), SUM)
    tope.tank.verify("add")
    entry.program.write_text("damaged")
    with pytest.raises(tope.MismatchError, match="damaged"):
        tope.tank.verify("add")
    tope.tank.remove("add")
    assert not Path(entry).exists()


def test_one_file_by_its_digest(server, monkeypatch):
    Path("data.bin").write_bytes(b"some data")
    digest = f"sha256:{hashlib.sha256(b'some data').hexdigest()}"
    with pytest.raises(tope.ResourceError, match="md5"):
        tope.tank.get_file(f"{server}/data.bin", "md5:" + "0" * 32, attempts=1)

    def interrupt(_progress):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr("tope._progress.Progress.clear", interrupt)
        tope.tank.get_file(f"{server}/data.bin", digest)
    assert tope.tank.get_file(f"{server}/data.bin", digest).read_bytes() == b"some data"


def test_import_names_what_to_install():
    program = "import sys; sys.modules['torch'] = None; from tope._command import main; main()"
    words = [sys.executable, "-c", program, "import", "acme/model"]
    done = subprocess.run(words, cwd=BUILT, capture_output=True, text=True, check=False)
    assert done.returncode == 3
    assert "pip install 'tope[transformers]'" in done.stderr
