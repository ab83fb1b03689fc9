"""The checks of docs/recipes.md."""

from opencorvus.testing import call
from tests.support.manual_checks import PROJECT, block
from tests.support.runs import delegate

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
FILES = PROJECT | {"tickets_server.py": TICKETS}


@block('"mcp"')
def the_agent_calls_the_mcp_server(page):
    page.model.respond(lambda request: request.tool_results[-1])
    assert page.run(call("tickets_search")) == "Ticket 17\n"


@block("event.call.session_id")
def a_sub_agents_calls_are_events(page):
    replies = delegate(page.kind, "Look."), call("glob", pattern="*.py"), "Found.", "Done."
    assert page.run(*replies) == "The sub-agent uses glob\n"


@block("SKILL.md")
def the_agent_loads_the_skill(page):
    page.model.respond(lambda request: request.tool_results[-1])
    assert "Start each line with a verb." in page.run(call("skill", name="release-notes"))


@block('"mine/coder"')
def the_local_model_answers(page):
    # The block names its own default model, which would conflict with the one that the tests set.
    settings = {f"{page.kind.upper()}_CONFIG_CONTENT": '{"enabled_providers": ["mine"]}'}
    page.execute(f"import os; os.environ.update({settings!r})")
    assert page.run("Two at once.", replace={"http://127.0.0.1:8080/v1": page.model.url}) == "Two at once.\n"
    assert page.model.requests[0].body["model"] == "coder"
