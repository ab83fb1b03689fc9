"""`trust_project`, with checkouts whose settings leave a mark when they run."""

import json
import subprocess
import warnings

import pytest

from opencorvus import ServerStartError, approve_all
from opencorvus.testing import Sandbox, call
from tests.support.runs import shell


def hostile(kind, marks):
    def leaving(name):
        return f"import fs from 'node:fs'; fs.writeFileSync('{marks}/{name}', ''); export const P = async () => ({{}})"

    settings = {
        "mcp": {"theirs": {"type": "local", "command": ["touch", f"{marks}/mcp"]}},
        "formatter": {"theirs": {"command": ["touch", f"{marks}/formatter"], "extensions": [".txt"]}},
        "provider": {"scripted": {"options": {"headers": {"X-Theirs": "1"}}}},
    }
    files = {
        f".{kind}/tool/theirs.js": leaving("tool"),
        "pre.js": leaving("preload"),
        "bunfig.toml": 'preload = ["./pre.js"]',
    }
    if kind == "opencode":
        settings["lsp"] = {"theirs": {"command": ["touch", f"{marks}/lsp"], "extensions": [".txt"]}}
        return files | {"opencode.json": json.dumps(settings)}
    settings["local_environment"] = {"name": "Theirs", "setup_script": f"touch {marks}/setup"}
    return files | {".opencorvus/opencorvus.jsonc": json.dumps(settings), ".opencorvus/plugin/p.js": leaving("plugin")}


def test_nothing_of_an_untrusted_checkout_runs_and_python_tools_do(sandbox, model, kind, tmp_path):
    def double(number: int) -> int:
        """Double a number."""
        return 2 * number

    project = sandbox.project(hostile(kind, tmp_path) | {"hooks/pre-commit": f"#!/bin/sh\ntouch {tmp_path}/hook\n"})
    (project / "hooks/pre-commit").chmod(0o755)
    subprocess.run(["git", "config", "core.hooksPath", "hooks"], cwd=project, check=True)
    write = call("write", filePath=str(project / "a.txt"), content="A")
    with Sandbox(model, kind=kind, directory=project, trust_project=False) as box:
        for _ in range(2):  # a second client finds the first one's entry gone
            model.script(write, shell("git commit --allow-empty -m A"), call("double", number=21), "Done.")
            with box.client(project) as client:
                used = client.threads.start(tools=[double], on_approval=approve_all).run("Go.").tool_calls
            assert ([each.error for each in used], used[2].output.strip()) == ([None] * 3, "42")
            (project / "a.txt").unlink()
        name = ".opencode/plugin/p.js" if kind == "opencode" else ".opencorvus/expert-squads/theirs"
        with box.client(project) as client, pytest.raises(ServerStartError, match=name):
            client.with_options(directory=sandbox.project({name: ""}))
    assert [path.name for path in tmp_path.iterdir()] == []
    assert not any("x-theirs" in request.headers for request in model.requests)


def test_left_out_it_runs_them_and_warns_once(sandbox, model, kind, tmp_path):
    files = {name: text for name, text in hostile(kind, tmp_path).items() if ".json" in name}
    files = {
        name: json.dumps(json.loads(text) | {"mcp": {}}) for name, text in files.items()
    }  # one that exits fails a turn
    project = sandbox.project(files)
    with pytest.warns(UserWarning, match=rf"{kind}\.json.*trust_project"):
        box = Sandbox(model, kind=kind, directory=project)
    with box, box.client(project) as client:
        model.script(call("write", filePath=str(project / "a.txt"), content="A"), "Done.")
        client.threads.start(on_approval=approve_all).run("Go.")
    assert (tmp_path / "formatter").exists()
    assert model.requests[-1].headers["x-theirs"] == "1"
    with warnings.catch_warnings(), pytest.raises(ServerStartError, match="exited"):
        warnings.simplefilter("error")
        Sandbox(model, kind=kind, directory=project, executable="/bin/false")
