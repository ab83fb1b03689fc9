import os
import subprocess
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from opencorvus._files.scan import MAX_UPLOAD, ScanCache, SkippedFileError, scan
from tests.unit.projects.trees import write


def hashed(root, known=None):
    tree = scan(root.resolve(), known or ScanCache())
    tree.hash(list(tree.unhashed))
    return tree


def git_keeps(root):
    command = ["git", "-c", "core.excludesFile=", "ls-files", "-z", "--others", "--exclude-standard"]
    return set(subprocess.check_output(command, cwd=root, text=True).split("\0")) - {""}


NAMES = ["a", "b", "a.log", "k.log", "x y", "#c", "!d"]
FILES = [f"{folder}{name}" for folder in ("", "d/", "d/d/", "d/e/", "e/", "e/a.d/") for name in NAMES]
PIECES = st.sampled_from(
    [
        "a",
        "d",
        "e",
        "*",
        "**",
        "*.log",
        "k.log",
        "?",
        "[a-d]",
        "[!a]",
        "x y",
        r"\#c",
        r"\!d",
        "a*",
        "[[:alpha:]]",
        "[![:punct:]]?",
        "x[[:space:]]y",
    ]
)
RULE = st.builds(
    "{}{}{}".format,
    st.sampled_from(["", "", "!", "/", "!/", "#"]),
    st.lists(PIECES, min_size=1, max_size=3).map("/".join),
    st.sampled_from(["", "", "/", " "]),
)


def git(folder, *args):
    subprocess.run(["git", "-c", "user.name=t", "-c", "user.email=t@localhost", *args], cwd=folder, check=True)


@pytest.fixture(params=["git", "no git"])
def with_and_without_git(request, monkeypatch):
    if request.param == "no git":
        monkeypatch.setattr("shutil.which", lambda name: None)


@pytest.mark.usefixtures("with_and_without_git")
def test_a_linked_worktree_obeys_the_repositorys_exclude_file(tmp_path):
    main = write(tmp_path / "main", {"a": ""})
    for command in ("init -q", "add a", "commit -qm a", "worktree add -q ../linked"):
        git(main, *command.split())
    write(main, {".git/info/exclude": "secret\n"})
    assert list(hashed(write(tmp_path / "linked", {"secret": "", "d/secret": ""})).files) == ["a"]


def test_gits_settings_and_index_count(tmp_path):
    root = write(
        tmp_path / "repo", {".gitignore": "*.ENV\nbuild/\n", "build/kept": "", "build/made": "", ":(top)x": ""}
    )
    write(root, {"a.env": "", "a.swp": "", "inner/b.env": "", "inner/own": "", "inner/c": ""})
    write(tmp_path, {"excludes": "*.swp\n"})
    for command in ("init -q", "add -f build/kept", "init -q inner"):
        git(root, *command.split())
    before = hashed(root)
    assert {"a.env", "a.swp", "inner/own"} <= before.files.keys()
    git(root, "config", "core.ignorecase", "true")
    git(root, "config", "core.excludesFile", tmp_path / "excludes")
    write(root, {"inner/.git/info/exclude": "own\n"})
    assert set(hashed(root, before.cache).files) == {".gitignore", ":(top)x", "build/kept", "inner/c"}


@pytest.mark.usefixtures("with_and_without_git")
def test_ignores_what_git_ignores(tmp_path):
    git(tmp_path, "init", "-q")
    write(tmp_path, dict.fromkeys(FILES, ""))
    last = [ScanCache()]

    @settings(derandomize=True, max_examples=60, deadline=None, database=None)
    @given(st.fixed_dictionaries({name: st.lists(RULE, max_size=4) for name in (".gitignore", "d/.gitignore")}))
    def compare(rules):
        write(tmp_path, {name: "\n".join(lines) for name, lines in rules.items()})
        tree = hashed(tmp_path, last[0])
        last[0] = tree.cache
        assert set(tree.files) == git_keeps(tmp_path)
        assert hashed(tmp_path, tree.cache).files == tree.files

    compare()


@pytest.mark.parametrize(
    ("rules", "kept"),
    [
        ({".gitignore": "*.log\n", "d/.gitignore": "!e/\n"}, {"d/e/a.txt"}),
        ({".gitignore": "*.log\n", "d/.gitignore": "!a.log\n"}, {"d/e/a.txt", "d/e/a.log"}),
        ({".gitignore": "d/e/\n!d/e/a.txt\n"}, set()),
        ({".gitignore": "d/**\n!d/**/\n!*.txt\n"}, {"d/e/a.txt"}),
        ({".gitignore": "\ufeff*.log\r\n[\r\nb\\\r\n"}, {"d/e/a.txt"}),
    ],
)
def test_negations_and_windows_files(tmp_path, rules, kept):
    write(tmp_path, {"d/e/a.log": "", "d/e/a.txt": "", **rules})
    assert hashed(tmp_path).files.keys() - rules.keys() == kept


def test_unreadable_rules_stop_the_scan(tmp_path):
    write(tmp_path, {".gitignore": ".env\n".encode("utf-16"), ".env": "secret"})
    with pytest.raises(ValueError, match=r"\.gitignore is not UTF-8"):
        hashed(tmp_path)


@pytest.mark.usefixtures("with_and_without_git")
def test_a_subfolder_obeys_its_repository_unless_it_is_ignored_itself(tmp_path):
    git(tmp_path, "init", "-q")
    rules = {
        ".gitignore": ".env\n/app/web/old\ndist/\n*.js\n",
        ".git/info/exclude": "*.swp\n",
        "app/.gitignore": "web/x",
    }
    write(tmp_path, rules | {f"app/web/{name}": "" for name in (".env", "old", "x", "a.swp", "a.py", "dist/a.js")})
    assert list(hashed(tmp_path / "app/web").files) == ["a.py"]
    assert list(hashed(tmp_path / "app/web/dist").files) == ["a.js"]


def test_git_and_server_folders_never_go(tmp_path):
    write(tmp_path, {".git/x": "", ".opencorvus/x": "", "sub/.git": "", "sub/.opencorvus/x": "", ".gitignore": "!.git"})
    tree = hashed(tmp_path)
    assert (list(tree.files), tree.skipped) == ([".gitignore"], {})


def test_only_links_to_sent_files_are_followed(tmp_path):
    write(tmp_path, {"outside": "x", "in/a": "a", "in/.env": "x", "in/.gitignore": ".env", "in/.git/config": "x"})
    root = tmp_path / "in"
    links = {
        "good": "a",
        "out": "../outside",
        "up": "..",
        "self": ".",
        "loop": "loop",
        "env": ".env",
        "git": ".git/config",
    }
    for name, target in links.items():
        (root / name).symlink_to(target)
    os.mkfifo(root / "pipe")
    tree = hashed(root)
    assert tree.files["good"] == tree.files["a"]
    assert set(tree.skipped) == {*links, "pipe"} - {"good"}
    (root / "a").unlink()
    (root / "a").symlink_to("../outside")
    with pytest.raises(SkippedFileError, match="replaced by a link"):
        tree.read("a")
    assert "a" in hashed(root, tree.cache).skipped


def test_what_the_server_cannot_take_has_a_reason(tmp_path):
    large = MAX_UPLOAD + 1
    write(tmp_path, {"big.bin": b"\xff" * large, "big.txt": b"a" * large, "back\\slash/a": ""})
    tree = hashed(tmp_path)
    assert list(tree.files) == ["big.txt"]
    assert "too large" in tree.skipped["big.bin"]
    assert "backslash" in tree.skipped["back\\slash"]
    again = scan(tree.root, tree.cache)
    assert (again.unhashed, again.skipped) == ({}, tree.skipped)


def test_a_second_scan_opens_no_file_yet_sees_a_disguised_edit(tmp_path, monkeypatch):
    write(tmp_path, {"a": "one", "d/b": "two"})
    first = scan(tmp_path.resolve(), ScanCache())
    first.wait_for_clock_tick()
    first.hash(list(first.unhashed))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", None)
        assert hashed(tmp_path, first.cache).root_hash() == first.root_hash()
    before = (tmp_path / "a").stat()
    (tmp_path / "a").write_text("eno")
    os.utime(tmp_path / "a", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert list(scan(first.root, first.cache).unhashed) == ["a"]


def test_root_hash_depends_on_paths_and_contents_alone(tmp_path):
    trees = [{"a": "1", "b": "2"}, {"b": "2", "a": "1"}, {"a": "2", "b": "1"}, {"a": "1", "c": "2"}, {"a": "1"}]
    hashes = [hashed(write(tmp_path / str(index), files)).root_hash() for index, files in enumerate(trees)]
    assert hashes[0] == hashes[1]
    assert len(set(hashes)) == 4
