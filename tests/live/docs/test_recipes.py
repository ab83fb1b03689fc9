"""Each recipe does what its page says."""

import json
import os
import re

import pytest

from opencorvus.testing import ScriptedModel, call, isolated_env
from tests.support import manual
from tests.support.runs import delegate

PAGE = (manual.ROOT / "docs" / "recipes.md").read_text(encoding="utf-8")
TICKETS = """
import json, sys
TOOL = {"name": "search", "inputSchema": {"type": "object", "properties": {}}}
for message in map(json.loads, sys.stdin):
    if "id" in message:
        about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "tickets", "version": "1"}}
        result = {
            "initialize": about | {"protocolVersion": "2025-06-18"},
            "tools/list": {"tools": [TOOL]},
            "tools/call": {"content": [{"type": "text", "text": "Ticket 17"}]},
        }.get(message["method"], {})
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], "result": result}), flush=True)
"""


@pytest.fixture
def model():
    with ScriptedModel() as model:
        model.respond(lambda request: request.tool_results[-1])
        yield model


@pytest.fixture
def follow(kind, model, tmp_path, monkeypatch, capsys):
    """Runs the program under a heading, in an empty project, and returns what it printed."""

    def follow(heading, *, configured=True):
        env = isolated_env(tmp_path / "home")
        env["OPENCORVUS_BIN_PATH"] = os.environ["OPENCORVUS_BIN_PATH"] if kind == "opencorvus" else None
        settings = model.config() if configured else {"enabled_providers": ["mine"]}
        for name, value in (env | {f"{kind.upper()}_CONFIG_CONTENT": json.dumps(settings)}).items():
            monkeypatch.setenv(name, value) if value else monkeypatch.delenv(name, raising=False)
        (project := tmp_path / "project").mkdir()
        (project / "tickets_server.py").write_text(TICKETS)
        monkeypatch.chdir(project)
        code = re.search(rf"## {heading}\n.*?```python\n(.*?)```", PAGE, re.DOTALL)[1]
        exec(code.replace("http://127.0.0.1:8080/v1", model.url), {})
        return capsys.readouterr().out

    return follow


def test_an_external_mcp_server(follow, model):
    model.script(call("tickets_search"))
    assert follow("An external MCP server") == "Ticket 17\n"


def test_sub_agents(follow, model, kind):
    model.script(delegate(kind, "Look."), call("glob", pattern="*.py"), "Found.", "Done.")
    assert follow("Sub-agents") == "The sub-agent uses glob\n"


def test_skills(follow, model):
    model.script(call("skill", name="release-notes"))
    assert "Start each line with a verb." in follow("Skills")


def test_a_local_model(follow, model):
    model.script("Two things at once.")
    assert follow("A local model", configured=False) == "Two things at once.\n"
    assert model.requests[0].body["model"] == "coder"
