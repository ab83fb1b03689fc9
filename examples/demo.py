"""An agent fixes a failing test in a scratch repository, with a Python tool and a policy.

The server is real. Its home is a temporary folder, so your own agent settings are neither read nor changed.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from opencorvus import OpenCorvus, OpenCorvusError, Policy, tool
from opencorvus.runs import ApprovalRequest, TextDelta, ToolFinished
from opencorvus.testing import ScriptedModel, call, isolated_env

FILES = {
    "prices.py": """\
def discounted(price, percent):
    return price - percent
""",
    "test_prices.py": """\
import unittest

from prices import discounted


class Discount(unittest.TestCase):
    def test_a_quarter_off(self):
        self.assertEqual(discounted(80, 25), 60)
""",
}
PROMPT = "A test fails. Use the run_tests tool to see why, fix prices.py, and run the tests again."


def git(repository: Path, *arguments: str) -> str:
    # Your git settings are ignored, because your hooks, signing and colours are not meant for this repository.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "-c", "user.name=Demo", "-c", "user.email=demo@example.invalid", *arguments]
    return subprocess.run(command, cwd=repository, env=env, check=True, capture_output=True, text=True).stdout


def make_repository(repository: Path) -> None:
    repository.mkdir()
    for name, text in FILES.items():
        (repository / name).write_text(text)
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Add discounts"]):
        git(repository, *arguments)


def unittest(repository: Path) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-B", "-m", "unittest", "-v"]
    return subprocess.run(command, cwd=repository, capture_output=True, text=True, timeout=60)


def scripted_model(repository: Path) -> ScriptedModel:
    """Script the decisions that a real model would make. The server really carries out each step."""
    source = str(repository / "prices.py")
    fix = call("edit", filePath=source, oldString="price - percent", newString="price * (100 - percent) / 100")
    return ScriptedModel(
        ["I'll run the tests first.", call("run_tests")],
        ["25% off 80 gives 55, not 60. Let me read the code.", call("read", filePath=source)],
        ["It subtracts the percentage as if it were an amount.", fix],
        ["Now the tests again.", call("run_tests")],
        "Fixed: discounted() now takes a percentage of the price.",
    )


def fix_the_test(client: OpenCorvus, repository: Path, model: str | None) -> None:
    @tool
    def run_tests() -> str:
        """Run the project's tests, and return their report."""
        return unittest(repository).stderr

    policy = Policy(edit=["/prices.py"])
    thread = client.threads.start(model=model, tools=[run_tests], allowed_tools=["read", "edit"], policy=policy)
    print(f"\n> {PROMPT}\n")
    with thread.run_streamed(PROMPT, max_steps=20, timeout=600) as run:
        for event in run:
            if isinstance(event, TextDelta):
                print(event.text, end="", flush=True)
            elif isinstance(event, ApprovalRequest):
                print(f"\n  [approval] the agent asks to use {event.tool}, and the handler decides", end="")
            elif isinstance(event, ToolFinished):
                origin = "Python tool" if event.call.name == "run_tests" else "server tool"
                print(f"\n  [{origin}] {event.call.name}: {event.call.status}")
        result = run.result()
    print(f"\n\n{result.steps} steps, {result.usage.total_tokens} tokens, {len(result.denied)} requests denied")


def demo(model: str | None) -> bool:
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="opencorvus-demo-"))).resolve()
        repository = scratch / "shop"
        make_repository(repository)
        env = isolated_env(scratch / "home")
        if model:
            config = None
            # A real model needs the current list of models, and may be defined in the environment's inline config.
            env = {name: value for name, value in env.items() if not name.endswith(("_FETCH", "_CONFIG_CONTENT"))}
        else:
            config = stack.enter_context(scripted_model(repository)).config()

        print("Starting a server...", flush=True)
        client = stack.enter_context(
            OpenCorvus.embedded(directory=repository, env=env, config=config, startup_timeout=180)
        )
        server = client.info()
        print(f"Server: {'OpenCorvus' if server.kind == 'opencorvus' else 'OpenCode'} {server.version}")
        print(f"Model:  {model or 'scripted, so no API key is needed. For a real one: make demo MODEL=provider/model'}")
        if model and model not in (usable := [each.id for each in client.models.list()]):
            sys.exit(
                f"The server cannot use {model}. Put its provider's API key in the environment, "
                f"as in ANTHROPIC_API_KEY, or choose one of: {', '.join(usable) or '(none)'}"
            )

        fix_the_test(client, repository, model)
        print(f"\n$ git diff\n{git(repository, 'diff', '--', *FILES)}")
        tests = unittest(repository)
        print(f"$ python -m unittest\n{tests.stderr}", end="")
        return tests.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="a real model, as provider/model; its API key comes from the environment")
    try:
        if not demo(parser.parse_args().model):
            sys.exit("The test still fails.")
    except OpenCorvusError as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
