"""`make check-api`, run on a small package in a git repository of its own."""

import subprocess

import pytest

from scripts.contract import ROOT, ContractError
from scripts.release.api_tree import ApiTree
from scripts.release.check_api import check_api

EXPORTS, RUNS = "helpers/opencorvus/__init__.py", "helpers/opencorvus/_runs.py"
ERRORS, OPERATION = "helpers/opencorvus/errors.py", "generated/opencorvus_api/api/session.py"
MODEL = "generated/opencorvus_api/models/part.py"
KEYWORD_PRICE = "import attrs\n@attrs.frozen\nclass Price:\n    usd: float = attrs.field(default=0, kw_only=True)"
RELEASE = {
    EXPORTS: """
from typing import TYPE_CHECKING
from ._runs import export_lazily
if TYPE_CHECKING:
    from ._runs import AsyncThread as AsyncThread, OpenCorvus as OpenCorvus, Price as Price, Thread as Thread
else:
    export_lazily(__name__)
""",
    RUNS: """
from dataclasses import dataclass
from typing import TypedDict, Unpack
from opencorvus_api.api.session import Session

_RETRIES = 2
def export_lazily(name): ...
class Core: ...
class SharedOptions(TypedDict, total=False):
    timeout: float
class RunOptions(SharedOptions, total=False):
    max_steps: int
class _Base:
    def __init__(self, core: Core): ...
    def fork(self, title, retries=_RETRIES): ...
    def _send(self): ...
class Thread(_Base):
    def run(self, prompt, **options: Unpack[RunOptions]): ...
class AsyncThread(_Base):
    async def run(self, prompt, **options: Unpack[RunOptions]): ...
@dataclass
class Price:
    usd: float
class OpenCorvus:
    @property
    def session(self) -> Session: ...
    @property
    def parent(self) -> OpenCorvus: ...
""",
    ERRORS: "class Error(Exception): ...\nclass TurnError(Error): ...\n",
    "helpers/opencorvus/types.py": """
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from opencorvus_api.models import *
""",
    "generated/opencorvus_api/__init__.py": "",
    "generated/opencorvus_api/api/__init__.py": "",
    OPERATION: """
class Get:
    def __call__(self, session_id, *, directory=None): ...
class Session:
    @property
    def get(self) -> Get: ...
""",
    "generated/opencorvus_api/models/__init__.py": """
from typing import TYPE_CHECKING
if TYPE_CHECKING:
    from .part import Part as Part
""",
    MODEL: "from attrs import define\n@define(kw_only=True)\nclass Part:\n    text: str | None = None\n",
    "CHANGELOG.md": "# Changelog\n",
}


def git(folder, *arguments):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "repository"
    for name, text in RELEASE.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    for command in (["init"], ["add", "."], ["commit", "-m", "Release"]):
        git(folder, *command)
    return folder


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


@pytest.mark.parametrize(
    ("file", "old", "new", "expected"),
    [
        (EXPORTS, " Price as Price,", "", "`Price`: Public object was removed"),
        (RUNS, "def fork", "def branch", "`Thread.fork`: Public object was removed"),
        (RUNS, "timeout: float", "pass", "`Thread.run(timeout)`: Parameter was removed"),
        (RUNS, "_RETRIES = 2", "_RETRIES = 3", "`Thread.fork(retries)`: Parameter default was changed"),
        (RUNS, "title, retries", "*, title, retries", "`Thread.fork(title)`: Parameter kind was changed"),
        (RUNS, "usd: float", "usd: float\n    tax: float", "`Price(tax)`: Parameter was added as required"),
        (RUNS, "@dataclass\nclass Price:\n    usd: float", KEYWORD_PRICE, "`Price(usd)`: Parameter kind was changed"),
        (ERRORS, "TurnError(Error)", "TurnError(Exception)", "`TurnError`: Base class was removed (Error)"),
        (OPERATION, ", *, directory=None", "", "`client.session.get(directory)`: Parameter was removed"),
        (OPERATION, "def get", "def find", "`client.session.get`: Public object was removed"),
        (MODEL, "str | None = None", "str", "`Part(text)`: Parameter is now required"),
    ],
)
def test_a_break_fails_until_the_changelog_names_it(repository, capsys, file, old, new, expected):
    edit(repository / file, old, new)
    with pytest.raises(ContractError, match="does not name these breaks") as failure:
        check_api(repository, "HEAD")
    assert expected in str(failure.value)

    listed = str(failure.value).splitlines()[1:]
    entries = "".join(f"- {line.strip()}\n" for line in listed)
    (repository / "CHANGELOG.md").write_text(f"## Unreleased\n\n### Breaking changes\n\n{entries}")
    capsys.readouterr()
    check_api(repository, "HEAD")
    assert capsys.readouterr().out.count(expected) == 1


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("_Base", "_Shared"),
        ("_send", "_post"),
        ("_RETRIES", "DEFAULT_RETRIES"),
        ("core: Core", "connection: Core, runtime: Core"),
        ("RunOptions", "Options"),
        ("**options: Unpack[RunOptions]", "*, timeout=..., max_steps=..., model=None"),
        ("@dataclass\n", "import attrs\n@attrs.frozen\n"),
        ("@dataclass\nclass Price:", KEYWORD_PRICE.replace("usd", "tax")),
    ],
)
def test_private_changes_and_moves_are_not_breaks(repository, capsys, old, new):
    edit(repository / RUNS, old, new)
    (repository / RUNS).rename(repository / "helpers/opencorvus/_threads.py")
    edit(repository / EXPORTS, "._runs", "._threads")
    check_api(repository, "HEAD")
    assert capsys.readouterr().out == "Breaks of the public API since HEAD: 0\n"


@pytest.mark.parametrize(
    ("changelog", "is_named"),
    [
        ("### Breaking changes\n- `Thread.run()` no longer\n  takes `timeout=`.", True),
        ("### Breaking changes\n- `opencorvus.AsyncThread.run(timeout=...)` is gone.", True),
        ("### Breaking changes\n- `Thread.run()` no longer takes `max_steps=`.\n- `timeout` is new.", False),
        ("### Breaking changes\n- `Thread.runs` and `MyThread.run` lost `timeout`.", False),
        ("### Breaking changes\n- Thread.run lost timeout.", False),
        ("### Breaking changes\n\n### Fixed\n- `Thread.run(timeout=)`", False),
        ("## 0.1.0\n### Breaking changes\n- `Thread.run(timeout=)`", False),
    ],
)
def test_one_entry_of_the_newest_breaking_changes_must_hold_the_name_and_argument(repository, changelog, is_named):
    edit(repository / RUNS, "timeout: float", "pass")
    (repository / "CHANGELOG.md").write_text(f"# Changelog\n\n## Unreleased\n\n{changelog}\n")
    if is_named:
        check_api(repository, "HEAD")
    else:
        with pytest.raises(ContractError, match=r"Thread.run\(timeout\)"):
            check_api(repository, "HEAD")


def test_a_shallow_clone_is_told_how_to_get_the_released_commit(repository, tmp_path, capsys):
    released, clone = git(repository, "rev-parse", "HEAD").strip(), tmp_path / "clone"
    git(repository, "commit", "--allow-empty", "-m", "Later")
    git(tmp_path, "clone", "--depth=1", repository.as_uri(), clone)
    with pytest.raises(ContractError, match="git fetch --unshallow"):
        check_api(clone, released)
    git(clone, "fetch", "--unshallow")
    check_api(clone, released)
    assert capsys.readouterr().out.endswith(": 0\n")


def test_the_check_sees_the_real_exports_options_operations_and_models():
    import opencorvus

    tree = ApiTree(ROOT, skip_internal_constructors=True).root
    for module in (opencorvus, opencorvus.runs, opencorvus.testing, opencorvus.types):
        members = tree if module is opencorvus else tree[module.__name__.removeprefix("opencorvus.")]
        assert set(module.__all__) <= set(members.members)
    assert "password" in tree["OpenCorvus.__init__"].parameters
    assert "max_steps" in tree["Thread.run"].parameters
    assert "session_id" in tree["OpenCorvus.session.get.__call__"].parameters
    assert "message_id" in tree["types.TextPart.__init__"].parameters
