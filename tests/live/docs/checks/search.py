"""The checks of docs/search.md."""

from opencorvus.testing import call
from tests.support.manual_checks import PROJECT, block

FILES = PROJECT | {"src/login.py": "def check_passwords(user, given):\n    return user.password == given\n"}
# The tests cannot download the default model, so a vector only says whether its text mentions a password.
INDEX = """CodeIndex(".", embed=lambda texts: [[float("password" in text), 0.1] for text in texts])"""


@block("index.tool()")
def the_program_and_the_agent_find_the_function(page):
    replies = call("semantic_search", query="password"), "It compares passwords."
    output = page.run(*replies, replace={'CodeIndex(".")': INDEX})
    assert "src/login.py 1 2 check_passwords\n" in output
    assert "check_passwords" in page.model.requests[1].tool_results[-1]
