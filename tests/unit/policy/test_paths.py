"""`Policy(edit=, hide=, fetch=)` and a request's `paths` and `diff`, against git and the file system."""

import os
import pickle
import random
import subprocess

import pytest

from opencorvus import OpenCorvus, Policy
from opencorvus._backends.opencorvus.backend import OpenCorvusBackend
from opencorvus._permissions.requests import approval_request

HERE = OpenCorvusBackend(OpenCorvus("http://localhost")._runtime)


@pytest.fixture
def project(tmp_path):
    project = tmp_path.resolve() / "project"
    for folder in ("src/deep", "docs", ".git", "../outside/inner"):
        (project / folder).mkdir(parents=True)
    links = {"src/out": "../../outside/inner", "src/docs": "../docs", "in": "src/deep", "src/git": "../.git"}
    for name, target in (links | {"src/dangling": "../../outside/new"}).items():
        (project / name).symlink_to(target)
    return project


def request(project, tool, **given):
    raw = {"id": "per", "sessionID": "ses", "toolName": tool, "providerKind": "builtin"}
    return approval_request(HERE, HERE.reader.request(raw), tool, given, str(project))


def patch(project, *lines):
    return request(project, "apply_patch", patchText="\n".join(["*** Begin Patch", *lines, "*** End Patch"]))


def may_write(project, path, *patterns):
    return Policy(edit=patterns).allows(request(project, "write", filePath=path, content=""))


@pytest.mark.parametrize("seed", range(3))
def test_an_allowed_write_lands_under_the_pattern_whether_or_not_its_path_is_tidied_first(project, seed):
    rng, written = random.Random(seed), 0
    for _ in range(600):
        names = rng.choices(
            ["src", "src", "deep", "..", ".", "out", "docs", "in", "git", "project"], k=rng.randrange(5)
        )
        path = os.path.join(rng.choice(["", project]), *names, rng.choice(["new", "new", "dangling"]))
        if not may_write(project, path, "src/**"):
            continue
        for spelling in (os.path.join(project, path), os.path.normpath(project / path)):
            if os.path.isdir(os.path.dirname(spelling)):
                with open(spelling, "w") as file:
                    file.write("x")
                (made,) = (
                    os.path.join(top, n)
                    for top, _, ns in os.walk(project.parent)
                    for n in ns
                    if not os.path.islink(os.path.join(top, n))
                )
                assert made.startswith(f"{project}/src/"), path
                os.remove(made)
                written += 1
    assert written > 30


@pytest.mark.parametrize("seed", range(3))
def test_hide_matches_what_git_would_ignore(tmp_path, seed):
    rng = random.Random(seed)
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    paths = [f"{folder}{name}" for folder in ("", "a/", "b/", "a/b/", "b/a/") for name in (".env", ".env.x", "k.pem")]
    for path in paths:
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).touch()
    for _ in range(15):
        parts = ["a", "b", "*", "**", ".env*", "*.pem", ".env"]
        patterns = [
            rng.choice(["", "", "/", "!"]) + "/".join(rng.sample(parts, rng.randint(1, 2))) + rng.choice(["", "", "/"])
            for _ in range(3)
        ]
        (tmp_path / ".git/info/exclude").write_text("\n".join(patterns))
        git = ["git", "-c", "core.excludesFile=", "check-ignore", *paths]
        ignored = subprocess.run(git, cwd=tmp_path, capture_output=True, text=True).stdout.split()
        assert [path for path in paths if Policy(hide=patterns).hides(path, tmp_path)] == ignored, patterns


def test_hide_follows_links_both_ways_and_beats_edit(project):
    (project / "alias").symlink_to("docs/.env")
    (project / ".env").symlink_to("docs/plain")
    policy = Policy(edit=["**"], hide=[".env"])
    assert [policy.hides(name, project) for name in ("alias", ".env", "../outside/.env", "docs/x")] == [True] * 3 + [
        False
    ]
    assert not policy.allows(request(project, "write", filePath="alias", content=""))


@pytest.mark.parametrize(
    ("path", "naming"),
    [
        (".git/hooks/pre-commit", ".git/hooks/*"),
        ("src/git/config", ".git/config"),
        ("src/module/.git", "src/module/.git"),
        (".GIT/config", ".GIT/config"),
        ("opencode.json", "opencode.json"),
        (".opencode/plugin/x.js", ".opencode/**"),
        (".opencorvus/opencorvus.jsonc", ".opencorvus/opencorvus.jsonc"),
    ],
)
def test_git_and_a_servers_settings_are_covered_only_by_name(project, path, naming):
    assert not may_write(project, path, "**", "*", ".*", "*.json", "config")
    assert may_write(project, path, naming)


def test_a_folder_of_settings_is_named_with_all_that_it_holds(project):
    assert may_write(project, ".opencorvus/opencorvus.jsonc", ".opencorvus/**")


def test_settings_behind_a_link_are_not_covered(project):
    (project / "opencode.json").symlink_to("src/settings.json")
    assert not may_write(project, "src/settings.json", "src/**")


def test_an_exception_takes_away_from_a_folder_and_from_a_wildcard(project):
    assert not may_write(project, "src/key.py", "src", "!src/key.py")
    assert not may_write(project, "docs/a.md", "*", "!docs/")
    assert may_write(project, "src/a.py", "*", "!docs/") and may_write(project, ".gitignore", "*")


def test_a_patch_is_allowed_only_if_each_of_its_files_is(project):
    policy = Policy(edit=["src/**"])
    assert policy.allows(patch(project, "*** Update File: src/a", "*** Move to: src/b", "*** Add File: src/c", "+x"))
    for lines in (
        ["*** Update File: src/a", "*** Move to: docs/b"],
        ["*** Add File: src/a", "+x", "*** Add File:docs/b", "+x"],
        ["*** Add File: \ufeff../outside/b", "+x"],
        ["*** Add File: \x1fsrc/b", "+x"],
        ["*** Delete File: in"],  # a link into src, which itself lies elsewhere
        [],
    ):
        assert not policy.allows(patch(project, *lines)), lines


@pytest.mark.parametrize("seed", range(2))
def test_git_makes_the_new_text_from_a_diff(project, seed):
    rng, file = random.Random(seed), project / "src/a.txt"
    for size in [*range(1, 25), 2500]:
        old = rng.choices(["a\n", "b\n", "c\r\n", "\n", "é\x0c\n"], k=size)
        new = [*old, rng.choice(["end", "end\n"])] if rng.random() < 0.3 else [*old]
        for at in {rng.randrange(size), rng.randrange(size)} if size < 100 else (5, size - 5):
            new[at] = rng.choice(["x\n", "x\ny\n"])
        file.write_bytes("".join(old).encode())
        diff = request(project, "write", filePath=str(file), content="".join(new)).diff
        subprocess.run(["git", "apply", "--whitespace=nowarn"], input=diff.encode(), cwd=project, check=True)
        assert file.read_bytes().decode() == "".join(new)


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        *((url, True) for url in ("https://Docs.example/a?b", "http://a.b.wide.example", "http://localhost:81/")),
        *((url, False) for url in ("https://docs.example.other/", "https://xdocs.example", "https://wide.example/")),
        *((url, False) for url in ("https://docs.example@other/", "https://other\\@docs.example", "http://localhost/")),
        *(
            (url, False)
            for url in ("https://other/docs.example", "file://docs.example/", "https://docs.example\n.x", 3)
        ),
    ],
)
def test_fetch_goes_by_the_host(project, url, allowed):
    policy = Policy(fetch=["docs.example", "*.wide.example", "localhost:81"])
    assert policy.allows(request(project, "webfetch", url=url)) is allowed
    assert not policy.allows(request(project, "websearch", url=url))


@pytest.mark.parametrize(
    ("options", "text"),
    [
        ({"hide": ["~/.ssh"]}, "relative to the project"),
        ({"edit": ["./src"]}, "relative to the project"),
        ({"hide": ["#secret"]}, "not a gitignore pattern"),
        ({"fetch": ["https://docs.example/"]}, "not a host"),
    ],
)
def test_a_pattern_that_could_never_match_is_refused(options, text):
    with pytest.raises(ValueError, match=text):
        Policy(**options)


def test_patterns_of_the_wrong_type_are_refused():
    with pytest.raises(TypeError, match="edit must be a list of patterns"):
        Policy(edit="src/**")
    with pytest.raises(TypeError, match="a pattern in hide must be a string"):
        Policy(hide=[3])


def test_a_policy_is_a_value_and_nothing_else_passes_for_one():
    policy = Policy(edit=iter(["src"]), hide={".env"})
    assert pickle.loads(pickle.dumps(policy)) == Policy(edit=["src"], hide=[".env"])
    with pytest.raises(TypeError, match="policy must be a Policy"):
        OpenCorvus("http://127.0.0.1:1", policy={"edit": ["src"]})
