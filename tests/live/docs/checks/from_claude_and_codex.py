"""The checks of docs/from-claude-and-codex.md."""

from tests.support.manual_checks import PROJECT, block, edit

CORRECT = edit("README.md", "Calcualtor", "Calculator")


@block(".final_text")
def the_typo_is_fixed(page):
    assert page.run(*CORRECT, "Fixed.") == "Fixed.\n"
    assert page.read("README.md") == "# Calculator\n"


@block("allowed_tools=")
def the_policy_approves_the_edit_and_allowed_tools_does_not(page):
    page.write("README.md", PROJECT["README.md"])
    page.run(*CORRECT, "I was denied.", replace={'policy=Policy(edit=["README.md"]),': ""})
    assert page.read("README.md") == PROJECT["README.md"]
    assert "bash" not in [tool["function"]["name"] for tool in page.model.requests[0].body["tools"]]

    assert page.run(*CORRECT, "Fixed.") == "[]\n"
    assert page.read("README.md") == "# Calculator\n"
