"""examples/jax-from-c: a module that Python saves, called from C."""

import runpy
import subprocess
import sys

from package import ROOT, tope


def test_the_weight_comes_to_rest_where_hookes_law_says(monkeypatch):
    example, library = ROOT / "examples/jax-from-c", tope.library_dir()
    monkeypatch.setattr(sys, "argv", ["export.py", "spring.tope"])
    runpy.run_path(example / "export.py")
    flags = [f"-I{tope.include_dir()}", f"-L{library}", f"-Wl,-rpath,{library}", "-ltope"]
    subprocess.run(["cc", example / "descend.c", *flags, "-o", "descend"], check=True)
    printed = subprocess.check_output(["./descend", "spring.tope"], text=True)
    assert printed == "at rest at (0.000, -1.500), with energy -6.250\n"
