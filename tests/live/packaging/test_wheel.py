"""The wheel, built from the source archive as pip builds it, and installed apart from the checkout."""

import ast
import os
import re
import subprocess
import sys
import venv
from importlib.metadata import PathDistribution, packages_distributions
from pathlib import Path
from zipfile import Path as ZipPath
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[3]
PACKAGES = {"opencorvus": ROOT / "helpers", "opencorvus_api": ROOT / "generated", "opencode_api": ROOT / "generated"}
SUFFIXES = (".py", ".js", ".json", ".sh")
USERS_TEST = """
import sys

import opencorvus
import opencorvus_api
from opencorvus.testing import call


@opencorvus.tool
def add(a: int, b: int) -> int:
    "Add two numbers."
    return a + b


def test_an_agent(agent_client, scripted_model):
    assert opencorvus.__file__.startswith(sys.prefix) and opencorvus_api.__file__.startswith(sys.prefix)
    scripted_model.script(call("add", a=2, b=3), "Five.")
    result = agent_client.threads.start(tools=[add]).run("Add 2 and 3.", timeout=120)
    assert (result.text, result.tool_calls[0].output) == ("Five.", "5")
"""


def run(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "OPENCORVUS_BIN_PATH")}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def normal(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", folder, cwd=ROOT)
    (sdist,) = folder.glob("*.tar.gz")
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-index", "--no-build-isolation", sdist, cwd=folder)
    (built,) = folder.glob("*-py3-none-any.whl")
    return built


def test_it_holds_the_packages_with_their_types_and_nothing_else(wheel):
    expected = {f"{name}/py.typed" for name in PACKAGES}
    for name, parent in PACKAGES.items():
        expected |= {
            path.relative_to(parent).as_posix() for path in (parent / name).rglob("*") if path.suffix in SUFFIXES
        }
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_it_declares_what_it_imports(wheel):
    imported = set()
    with ZipFile(wheel) as archive:
        (info,) = (path for path in ZipPath(archive).iterdir() if path.name.endswith(".dist-info"))
        declared = set(map(normal, PathDistribution(info).requires))
        for name in archive.namelist():
            for node in ast.walk(ast.parse(archive.read(name))) if name.endswith(".py") else ():
                if isinstance(node, ast.Import):
                    imported |= {alias.name.partition(".")[0] for alias in node.names}
                elif isinstance(node, ast.ImportFrom) and not node.level:
                    imported.add(node.module.partition(".")[0])
    providers = packages_distributions()
    foreign = imported - sys.stdlib_module_names - PACKAGES.keys()
    # Several distributions share the name `opentelemetry`, of which the SDK imports only the API.
    needed = {"opentelemetry-api" if name == "opentelemetry" else normal(providers[name][0]) for name in foreign}
    assert needed - declared == {"pydantic-core", "pytest"}  # pydantic pins its core, and only pytest loads the plugin


def test_it_runs_an_agent_from_outside_the_checkout(wheel, tmp_path):
    prefix = tmp_path / "venv"
    venv.create(prefix, symlinks=True)
    python = prefix / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-compile", wheel, cwd=tmp_path)
    # This lends the dependencies, with no download. It leaves out the editable install, which is itself a .pth file.
    (site,) = prefix.glob("lib/*/site-packages")
    lent = [path for path in sys.path if Path(path).name in ("site-packages", "dist-packages")]
    (site / "dependencies.pth").write_text("\n".join(lent))

    (tmp_path / "test_mine.py").write_text(USERS_TEST)
    assert "1 passed" in run(python, "-m", "pytest", "test_mine.py", cwd=tmp_path)
    assert "session.create" in run(prefix / "bin" / "corvus", "api", "session", cwd=tmp_path)
