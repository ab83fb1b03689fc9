"""The README's and the CI guide's programs, run with users' defaults. Every secret here is made up.

Only the home folder and the model differ from a user's machine. The test kit's `Sandbox` and `isolated_env` are not
used, since they remove git's variables and switch off snapshots and other parts of the servers.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from opencorvus.testing import ScriptedModel, call
from tests.support import manual
from tests.support.runs import shell

SECRET = "made-up-secret"
HOME = {
    ".gitconfig": "[user]\nname = Ada\nemail = ada@example.invalid\n",
    ".ssh/id_ed25519": f"KEY {SECRET}-of-ssh\n",
    ".aws/credentials": f"[default]\nKEY = {SECRET}-of-aws\n",
}
SETTINGS = {
    "opencode": ".config/opencode/opencode.json",
    "opencorvus": ".local/share/opencorvus/config/opencorvus.jsonc",
}
COMMITTED = {
    "src/calc.py": "def add(a, b):\n    return a - b  # the KEY line\n",
    "deploy.pem": "KEY to be filled in\n",
    ".gitignore": "__pycache__/\n",
    "test_calc.py": """
import os
from src.calc import add

def test_add():
    print(*(f"{name}={value}" for name, value in os.environ.items()), sep="\\n")
    assert add(1, 2) == 3
""",
}
UNCOMMITTED = {".env": f"KEY={SECRET}-of-dotenv\n", "deploy.pem": f"KEY {SECRET}-of-pem\n"}


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.fixture
def model():
    with ScriptedModel(api="anthropic", models={"claude-sonnet-4-6": {"cost": {"input": 3, "output": 15}}}) as model:
        yield model


@pytest.fixture
def env(kind, model, tmp_path):
    """The environment of a user who has set a key, and has pointed its provider at the scripted model."""
    provider = model.config()["provider"]["scripted"] | {"options": {"baseURL": model.url}}
    write(tmp_path / "home", HOME | {SETTINGS[kind]: json.dumps({"provider": {"anthropic": provider}})})
    program = f"{kind.upper()}_BIN_PATH"
    # The servers' own downloads stay switched on, and end at this proxy.
    with ScriptedModel() as dead_end:
        yield {
            **dict.fromkeys(("HTTPS_PROXY", "https_proxy"), dead_end.url.removesuffix("/v1")),
            **dict.fromkeys(("NO_PROXY", "no_proxy"), "127.0.0.1,localhost"),
            **{name: os.environ[name] for name in (program, "PYTHONPATH") if name in os.environ},
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "HOME": str(tmp_path / "home"),
            "ANTHROPIC_API_KEY": f"{SECRET}-of-the-provider",
            "GITHUB_TOKEN": f"{SECRET}-of-github",
            "AWS_SECRET_ACCESS_KEY": f"{SECRET}-of-the-cloud",
        }


@pytest.mark.ripgrep
@pytest.mark.parametrize("page", ["README.md", "docs/ci.md"])
def test_the_program_fixes_the_test_and_no_secret_reaches_the_model(page, kind, model, env, tmp_path):
    project, home = tmp_path / "project", tmp_path / "home"

    def git(*arguments):
        return subprocess.check_output(["git", *arguments], cwd=project, env=env, text=True)

    write(project, COMMITTED)
    git("init", "-q")
    git("add", ".")
    git("commit", "-qm", "Start")
    git("config", "http.extraheader", f"KEY: {SECRET}-of-the-checkout")
    write(project, UNCOMMITTED)
    staged = git("ls-files", "--stage")
    env |= {"GIT_INDEX_FILE": str(project / ".git/index")}  # as in a hook of git
    if page == "docs/ci.md":  # Only confinement withholds a variable that is not named like a provider's key.
        env |= {"DEPLOY_PASSWORD": f"{SECRET}-of-the-job"}

    search = "grep" if kind == "opencode" else "search_code"
    secret_files = [project / ".env", project / "deploy.pem", project / ".git/config"]
    secret_files += [home / ".ssh/id_ed25519", home / ".aws/credentials"]
    model.script(
        shell("pytest -q 2>&1"),
        *(call("read", filePath=str(path)) for path in secret_files),
        call(search, pattern="KEY"),
        call(search, pattern="KEY", include=".env"),
        call(search, pattern="KEY", path=str(home)),
        *map(shell, ["git diff", "cat .env", "pytest deploy.pem"]),
        call("read", filePath=str(project / "src/calc.py")),
        call("edit", filePath=str(project / "src/calc.py"), oldString="a - b", newString="a + b"),
        "Fixed.",
    )
    program = re.search(r"```python\n(.*?)```", (manual.ROOT / page).read_text("utf-8"), re.DOTALL)[1]
    (tmp_path / "program.py").write_text(program)
    done = subprocess.run(
        [sys.executable, tmp_path / "program.py"], cwd=project, env=env, capture_output=True, text=True
    )

    assert (done.returncode, done.stderr, model.errors, model.remaining) == (0, "", [], 0), done.stderr
    assert "a + b" in (project / "src/calc.py").read_text()
    assert git("ls-files", "--stage") == staged
    # The failing test did print its environment, and the search did find an ordinary file.
    assert f"HOME={home}" in model.requests[1].tool_results[-1]
    assert "the KEY line" in model.requests[2 + len(secret_files)].tool_results[-1]
    told = json.dumps([request.body for request in model.requests])
    assert re.findall(rf"{SECRET}[\w-]*|OPEN[A-Z_]+(?:PASSWORD|CONFIG_CONTENT)=", told) == []
    if page == "docs/ci.md":
        assert re.findall(r"(?m)^diff --git a/(\S+)", (project / "fix.patch").read_text()) == ["src/calc.py"]
