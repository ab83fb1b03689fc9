"""The checks of docs/tools.md."""

from opencorvus.testing import ScriptedModel, call
from tests.support.manual_checks import block


@block("@tool")
def the_model_gets_the_tools_error_and_its_result(page):
    calls = call("search_orders", email="ada"), call("search_orders", email="ada@example.com")
    assert page.run(*calls, "It is at customs.") == "It is at customs.\n"
    error, orders = page.model.requests[-1].tool_results
    assert "That is not an email address." in error
    assert "held at customs" in orders


@block("run_tools(")
def the_tool_works_without_a_server(page):
    with ScriptedModel(call("search_orders", email="ada@example.com"), "At customs.", api="anthropic") as model:
        address = f"base_url={model.url.removesuffix('/v1')!r}, api_key='scripted'"
        # The scripted model only streams, and run_tools streams when a reply may be this long.
        page.run(replace={"Anthropic()": f"Anthropic({address})", "tools=": "max_tokens=64_000, tools="})
        assert page.value("ask('Where is my order?')") == "At customs."
    assert "held at customs" in model.requests[1].tool_results[-1]


@block("parse_partial_json(")
def unfinished_json_is_parsed(page):
    assert page.run() == "{'file_path': 'src/ap'}\n"
