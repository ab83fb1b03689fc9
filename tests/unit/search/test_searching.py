import subprocess

import pytest

from opencorvus import Policy
from opencorvus._policy.policy import IN_FORCE, PolicyInForce
from opencorvus.search import CodeIndex, IndexStats
from opencorvus.tools import ToolError
from tests.support.search import FILES, Embed, fill


def test_a_hit_says_where_and_what(index):
    hits = index.search("where are passwords checked?", limit=3)
    assert hits[0].to_dict() == {
        "path": "app/auth.py",
        "start_line": 9,
        "end_line": 11,
        "name": "check_password",
        "score": hits[0].score,
        "text": "\n".join(FILES["app/auth.py"].splitlines()[8:]),
        "kind": "function",
        "parent": "Accounts",
        "language": "python",
    }
    assert 1 >= hits[0].score > hits[1].score >= hits[2].score
    assert index.stats() == IndexStats(files=4, chunks=6, functions=3)


def test_meaning_alone_finds_and_so_do_keywords_alone(index, root):
    assert index.search("calendar")[0].name == "parse_date"
    clueless = CodeIndex(root, embed=lambda texts: [[1, 0]] * len(texts))
    assert [clueless.search(query)[0].name for query in ("backoff", "parsing dates")] == ["withBackoff", "parse_date"]


def test_a_name_finds_its_definition_before_its_uses(index, root):
    fill(root, {"app/use.py": "def parse_date_range(a, b):\n    return parse_date(a), parse_date(b)\n"})
    assert index.search("parse_date")[0].path == "app/dates.py"


@pytest.mark.parametrize("query", ['"a" OR (b', "NEAR(*) -x:", "???", "密码", "caf\udce9", "word " * 5000])
def test_a_query_is_only_text(index, query):
    assert len(index.search(query, 2)) == 2


@pytest.mark.parametrize(
    ("options", "paths"),
    [
        ({"path": "app"}, "app/[id]/page.ts app/auth.py app/dates.py"),
        ({"path": "./app/dates.py"}, "app/dates.py"),
        ({"path": "ap"}, ""),
        ({"path": "app/[id]/"}, "app/[id]/page.ts"),
        ({"path": "*.ts"}, "app/[id]/page.ts web/retry.ts"),
        ({"path": ["web/**", "README.md"]}, "README.md web/retry.ts"),
        ({"path": "!app"}, "README.md web/retry.ts"),
        ({"path": [".", "!*.py"], "language": "markdown"}, "README.md"),
        ({"path": "app", "language": "TypeScript"}, "app/[id]/page.ts"),
        ({"language": ["markdown", "c++"]}, "README.md"),
    ],
)
def test_a_search_is_narrowed(index, root, options, paths):
    fill(root, {"app/[id]/page.ts": "function page() {}"})
    assert sorted({hit.path for hit in index.search("password", **options)}) == paths.split()


def test_narrowing_comes_before_the_limit(index, root):
    fill(root, {"many.py": "".join(f"def password_{number}(): pass\n" for number in range(300))})
    assert [hit.name for hit in index.functions("password", 1, path=root / "web")] == ["withBackoff"]
    assert len(index.functions("password", 1000)) == 303


def test_an_empty_folder_has_no_hits(tmp_path, embed):
    (tmp_path / "empty").mkdir()
    index = CodeIndex(tmp_path / "empty", embed=embed)
    assert (index.stats(), index.search("anything")) == (IndexStats(0, 0, 0), [])


@pytest.mark.parametrize(
    ("use", "message"),
    [
        (lambda index: index.search(" "), "query is empty"),
        (lambda index: index.search("a", 0), "limit must be"),
        (lambda index: index.search("a", language="pyhton"), "language must be one of 'python'"),
        (lambda index: index.search("a", path="../other"), "is outside"),
        (lambda index: CodeIndex(index.root, embed=Embed(), model="a/b"), "embed= cannot be combined with model="),
        (lambda index: CodeIndex(index.root, model=index.root), "cannot load a model"),
        (lambda index: CodeIndex(index.root, model=""), "model is empty"),
        (lambda index: CodeIndex(index.root, embed=lambda texts: None).update(), "gave a NoneType"),
        (lambda index: CodeIndex(index.root, embed=lambda texts: [[1.0]]).update(), "for each of its 6 texts"),
        (lambda index: CodeIndex(index.root, embed=lambda texts: [[float("nan")]]).update(), "finite"),
    ],
)
def test_a_mistake_is_named(index, use, message):
    with pytest.raises(ValueError, match=message):
        use(index)


def test_the_tool_is_brief_and_sees_new_code(index, root):
    search = index.tool()
    assert search.input_schema["required"] == ["query"]
    assert search("rocket", language="go") == "Nothing found."
    fill(root, {"new.py": f"def launch_rocket():\n    a = '{'x' * 500}'\n" + "    wait()\n" * 50})
    start = ["def launch_rocket():", f"    a = '{'x' * 151}...", *["    wait()"] * 4, "..."]
    shown = "\n    ".join(["new.py:1-52 launch_rocket", *start])
    assert search("rocket", limit=1) == f"Paths are relative to {root}\n\n{shown}"
    with pytest.raises(ToolError, match="is outside"):
        search("rocket", path="/")


@pytest.mark.parametrize(
    ("indexed", "project", "pattern"),
    [
        ("shop", "shop", "app/auth.py"),
        ("shop/app", "shop", "app/auth.py"),
        ("shop", "shop/app", "/auth.py"),
        ("shop", "worktree", "app/auth.py"),
        ("shop/app", "worktree", "app/auth.py"),
    ],
)
def test_the_tool_leaves_out_what_the_policy_hides(root, embed, tmp_path, indexed, project, pattern):
    subprocess.run(["git", "init", "-q", root], check=True)
    search = CodeIndex(tmp_path / indexed, embed=embed).tool()
    assert "compare_digest" in search("password", limit=1)
    token = IN_FORCE.set(PolicyInForce(Policy(hide=[pattern]), tmp_path / project))
    try:
        shown = search("password", limit=20)
        assert search("password", path="**/auth.py") == "Nothing found."
    finally:
        IN_FORCE.reset(token)
    assert "parse_date" in shown
    assert "auth" not in shown
