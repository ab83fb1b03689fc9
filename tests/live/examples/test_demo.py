"""`examples/demo.py`, run as `make demo` runs it, by a user who has agent settings of their own and no ripgrep."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus.testing import ScriptedModel, call
from tests.support.programs import installed

DEMO = Path(__file__).parents[3] / "examples" / "demo.py"
SERVERS = {"opencode": "OpenCode", "opencorvus": "OpenCorvus"}


def files_in(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def demo(tmp_path):
    home, programs, temporary = (tmp_path / name for name in ("home", "bin", "tmp"))
    for path in (".config/opencode/opencode.json", ".config/opencorvus/opencorvus.jsonc", ".gitconfig"):
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).write_text("whatever reads this file fails")
    before = files_in(home)
    temporary.mkdir()
    programs.mkdir()
    for name in ("git", "sh", "bash", "ps", "node"):
        if found := shutil.which(name):
            (programs / name).symlink_to(found)

    def run(kind, *arguments, **env):
        env |= {"HOME": str(home), "PATH": str(programs), "TMPDIR": str(temporary)}
        env["OPENCORVUS_SDK_CACHE_DIR"] = str(tmp_path / "cache")  # The demo keeps an installed server for next time.
        env["OPENCODE_DISABLE_MODELS_FETCH"] = "1"
        if kind:
            env[f"{kind.upper()}_BIN_PATH"] = installed(kind)
        done = subprocess.run([sys.executable, DEMO, *arguments], env=env, capture_output=True, text=True)
        assert files_in(home) == before
        assert not list(temporary.glob("opencorvus-demo-*"))
        return done

    return run


@pytest.mark.quick
def test_the_agent_fixes_the_test(demo, kind):
    done = demo(kind)
    assert (done.returncode, done.stderr) == (0, "")
    at = 0
    for expected in (
        f"Server: {SERVERS[kind]} ",
        "Model:  scripted",
        "[approval] the agent asks to use edit",
        "[server tool] edit: completed",
        "[check] python -m unittest failed\n          AssertionError: 20.0 != 60",
        "[Python tool] discount_rules: completed",
        "[check] python -m unittest passed",
        "2 checks, 6 steps, 0 requests denied",
        "-    return price - percent\n+    return price * (100 - percent) / 100\n",
    ):
        assert expected in done.stdout[at:]
        at = done.stdout.index(expected, at)


def test_a_named_model_may_not_change_the_test_and_its_failure_is_reported(demo, kind):
    cheat = call("write", filePath="test_prices.py", content="")
    with ScriptedModel(call("read", filePath="test_prices.py"), cheat, *["I give up."] * 3) as model:
        inline = {f"{kind.upper()}_CONFIG_CONTENT": json.dumps(model.config())}
        done = demo(kind, "--model", "scripted/backup", **inline)
    assert (done.returncode, done.stderr) == (1, "The test still fails.\n")
    assert "Model:  scripted/backup\n" in done.stdout
    assert {request.model for request in model.requests} == {"scripted/backup"}
    _, refused = model.requests[2].tool_results
    assert "55 != 60" in model.requests[-1].prompt
    assert "The policy does not allow this. It allows edits to" in refused
    assert "/prices.py" in refused


@pytest.mark.only("opencode")
def test_a_model_without_its_key_gets_one_line(demo, kind):
    done = demo(kind, "--model", "anthropic/claude-sonnet-4-6")
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1, done.stderr
    line = done.stderr
    assert "cannot use anthropic/claude-sonnet-4-6" in line
    assert "API key" in line


def test_a_missing_server_gets_one_line(demo):
    done = demo(None)
    assert done.returncode == 1
    (line,) = done.stderr.splitlines()
    assert "Install Node.js" in line
