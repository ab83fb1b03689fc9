"""`trust_project`, with checkouts whose settings leave a mark when they run."""

import json
import subprocess

import pytest

from opencorvus import ServerStartError, approve_all
from opencorvus.testing import Sandbox, call
from tests.support.runs import shell

RULE = "Indent with three spaces."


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

    others = {"hooks/pre-commit": f"#!/bin/sh\ntouch {tmp_path}/hook\n", "AGENTS.md": RULE}
    project = sandbox.project(hostile(kind, tmp_path) | others)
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
        (linked := sandbox.project({"docs/AGENTS.md": ""}) / "docs/AGENTS.md").unlink()
        linked.symlink_to(project / "AGENTS.md")
        with box.client(project) as client, pytest.raises(ServerStartError, match=r"AGENTS\.md leads outside"):
            client.with_options(directory=linked.parents[1])
    assert RULE in model.requests[0].system
    assert [path.name for path in tmp_path.iterdir()] == []
    assert not any("x-theirs" in request.headers for request in model.requests)


def test_a_trusted_checkouts_settings_hold(sandbox, model, kind, tmp_path):
    files = {name: text for name, text in hostile(kind, tmp_path).items() if ".json" in name}
    # An MCP server that exits would fail the turn.
    project = sandbox.project({name: json.dumps(json.loads(text) | {"mcp": {}}) for name, text in files.items()})
    with Sandbox(model, kind=kind, directory=project, trust_project=True) as box, box.client(project) as client:
        model.script(call("write", filePath=str(project / "a.txt"), content="A"), "Done.")
        client.threads.start(on_approval=approve_all).run("Go.")
    assert (tmp_path / "formatter").exists()
    assert model.requests[-1].headers["x-theirs"] == "1"


def test_by_default_harmless_settings_hold_and_every_further_project_is_checked(sandbox, model, kind, tmp_path):
    name = "opencode.json" if kind == "opencode" else ".opencorvus/opencorvus.jsonc"
    agent = "build" if kind == "opencode" else "coding"
    harmless = sandbox.project({name: json.dumps({"agent": {agent: {"prompt": "Own prompt."}}}), "AGENTS.md": RULE})
    refused = sandbox.project(hostile(kind, tmp_path))
    model.script("Done.")
    with sandbox.client(harmless) as client:
        client.threads.start().run("Go.")
        with pytest.raises(ServerStartError, match=rf"{name} sets 'mcp\.theirs\.type'.*trust_project=True"):
            client.with_options(directory=refused)
        with pytest.raises(ServerStartError, match="not trusted"):
            client.request("GET", "/config", query={"directory": str(refused)})
    assert RULE in model.requests[0].system
    assert "Own prompt." in model.requests[0].system
    assert list(tmp_path.iterdir()) == []
    sandbox.client(harmless).close()  # What the server has written into the project is harmless too.
