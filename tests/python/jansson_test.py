"""The stand-in for jansson must have whatever the sources use. tools/check-installs runs it."""

import subprocess

from package import ROOT


def test_the_sources_compile_without_jansson():
    sources = [path for path in (ROOT / "src").rglob("*.c") if b"json_" in path.read_bytes()]
    folders = [f"-I{ROOT / folder}" for folder in ("src/no_jansson", "src", "include")]
    flags = ["-std=c11", "-D_GNU_SOURCE", "-Wall", "-Werror", "-fsyntax-only"]
    subprocess.run(["cc", *flags, *folders, *sources], check=True)
