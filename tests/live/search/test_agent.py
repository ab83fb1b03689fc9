from opencorvus import Policy
from opencorvus.search import CodeIndex
from opencorvus.testing import call
from tests.support.search import FILES, Embed, fill


def test_an_agent_searches_all_but_what_its_run_hides(client, model, project, tmp_path):
    tools = [CodeIndex(fill(project, FILES), embed=Embed(), state_dir=tmp_path / "state").tool()]
    outputs = []
    for policy in (Policy(), Policy(hide=["app/auth.py"])):
        model.script(call("semantic_search", query="where are passwords checked?", limit=20), "Done.")
        outputs.append(client.threads.start(tools=tools, policy=policy).run("Go.").tool_calls[0].output)
    assert outputs[0].split("\n")[2] == "app/auth.py:9-11 Accounts.check_password"
    assert "parse_date" in outputs[1]
    assert "auth.py" not in outputs[1]
