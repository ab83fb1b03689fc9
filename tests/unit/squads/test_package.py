import json
import os
import shutil
from pathlib import Path

import pytest

from opencorvus import squads
from opencorvus.squads import _folder, load_package, render_package, validate_package, write_package
from tests.unit.squads.samples import GONE, faults, places, sample

BAKER = "manifest.capability_projection.agents.baker"
PROMPT = {f"{BAKER}.prompt": "agents/baker/system.md"}


def package(files=None, changes=None):
    return sample("package: minimal", {("files", path): text for path, text in (files or {}).items()} | (changes or {}))


@pytest.mark.parametrize("path", ["a", "a b/é.txt", ".hidden", "a/ b", "com0", "console", "x.con", "\x85a", "COM¹"])
def test_good_path(path):
    assert squads.asset_path(path) == f"assets/{path}"


@pytest.mark.parametrize(
    "path",
    [
        *["", " a", "a\ufeff", "a\\b", "/a", "a/", "a//b", ".", "a/../b", "a./b", "a /b", "e\u0301", 5],
        *(f"a{character}b" for character in '<>:"|?*\x00\x1f\x7f'),
        *["CON", "a/prn", "Aux.txt", "nul.tar.gz", "com1", "LPT9/a"],
    ],
    ids=ascii,
)
def test_bad_path(path):
    assert faults(squads.asset_path, path)
    assert places(validate_package, package({path: ""})) == [f"files.{path}"]


@pytest.mark.parametrize(
    ("files", "changes", "place"),
    [
        ({"a": 1}, {}, "files.a"),
        ({"A": "", "a": ""}, {}, "files.a"),
        ({"A": "", "a/b/c": ""}, {}, "files.a/b/c"),
        ({"Expert-Squad.JSONC": "{}"}, {}, "files.Expert-Squad.JSONC"),
        ({"README.md": GONE, "readme.md": "x"}, {}, "files.README.md"),
        ({"README.md": b"\xff"}, {}, "files.README.md"),
        ({"selector.md": b"\xef\xbb\xbf \n"}, {}, "files.selector.md"),
        ({"agents/baker/system.md": " "}, PROMPT, "files.agents/baker/system.md"),
        ({"x.md": "x"}, {f"{BAKER}.prompt": "x.md"}, f"{BAKER}.prompt"),
        (
            {},
            {"manifest.capability_projection.scheduler.prompt": "agents/orchestrator/system.md"},
            "files.agents/orchestrator/system.md",
        ),
        ({}, {"files": []}, "files"),
        ({}, {"manifest": GONE}, "manifest"),
    ],
)
def test_package_rule(files, changes, place):
    assert places(validate_package, package(files, changes)) == [place]


def test_other_keys_and_files_are_allowed():
    definition = package({"README.md": b"# Hi", "empty": b"", "a/expert-squad.jsonc": ""}, {"note": 1})
    assert validate_package(definition) is definition
    assert places(validate_package, []) == ["definition"]


def test_artifact_tools():
    assert squads.ARTIFACT_DISCOVERY_TOOLS == ("artifact_search", "artifact_read", "artifact_select")
    assert squads.ARTIFACT_PUBLISH_TOOLS == ("artifact_snapshot", "artifact_publish")
    assert (*squads.ARTIFACT_DISCOVERY_TOOLS, *squads.ARTIFACT_PUBLISH_TOOLS) == squads.ARTIFACT_TOOLS


def test_render():
    definition = package({"a.txt": "é\r\n"}, {"manifest.label": "Bäckerei \ud800"})
    files = render_package(definition)
    assert list(files) == ["a.txt", "expert-squad.jsonc", "README.md", "selector.md"]
    assert files["a.txt"] == b"\xc3\xa9\r\n"
    text = files["expert-squad.jsonc"].decode()
    assert text.startswith('{\n  "schema_version": 1,\n')
    assert text.endswith("}\n")
    assert "Bäckerei" in text
    assert json.loads(text) == definition["manifest"]
    assert places(render_package, package({"expert-squad.jsonc/a": ""})) == ["files.expert-squad.jsonc/a"]
    assert "UTF-8 cannot hold" in faults(render_package, package({"a": "\ud800"}))[0].message


def test_write_then_load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    definition = package({"assets/a.bin": b"\xef\xbb\xbf\r\n\xff", "agents/baker/system.md": "Bake.\n"}, PROMPT)
    written = write_package("new/bakery", definition)
    assert written.directory == tmp_path / "new/bakery"
    assert written.files == list(render_package(definition))
    assert os.listdir(tmp_path / "new") == ["bakery"]
    assert load_package(written.directory) == definition


@pytest.mark.parametrize("occupy", [Path.mkdir, Path.touch, lambda path: path.symlink_to("nowhere")])
def test_write_never_overwrites(tmp_path, occupy):
    occupy(tmp_path / "taken")
    before = (tmp_path / "taken").lstat()
    with pytest.raises(FileExistsError):
        write_package(tmp_path / "taken", package())
    assert os.listdir(tmp_path) == ["taken"]
    assert (tmp_path / "taken").lstat() == before


def test_write_loses_a_race_cleanly(tmp_path, monkeypatch):
    rename = os.rename
    monkeypatch.setattr(os, "rename", lambda old, new: ((new / "theirs").mkdir(parents=True), rename(old, new)))
    with pytest.raises(FileExistsError):
        write_package(tmp_path / "bakery", package())
    assert [path.name for path in tmp_path.rglob("*")] == ["bakery", "theirs"]


@pytest.mark.parametrize(("files", "error"), [({"x" * 300: ""}, OSError), ({"/": ""}, squads.SquadValidationError)])
def test_failed_write_leaves_nothing(tmp_path, files, error):
    with pytest.raises(error):
        write_package(tmp_path / "new/parents/bakery", package(files))
    assert os.listdir(tmp_path) == []


def test_refused_rename_is_tried_again_and_failed_cleanup_is_reported(tmp_path, monkeypatch):
    calls = []

    def refuse(*args):
        calls.append(args)
        raise PermissionError("held open")

    monkeypatch.setattr(_folder, "_RENAME_PAUSES", [0, 0])
    monkeypatch.setattr(os, "rename", refuse)
    monkeypatch.setattr(shutil, "rmtree", refuse)
    with pytest.raises(PermissionError) as caught:
        write_package(tmp_path / "bakery", package())
    assert [len(args) for args in calls] == [2, 2, 2, 1]
    assert "could not be removed" in caught.value.__notes__[0]


@pytest.fixture
def folder(tmp_path):
    return write_package(tmp_path / "bakery", package()).directory


def edit(folder, old, new):
    manifest = folder / "expert-squad.jsonc"
    manifest.write_bytes(manifest.read_bytes().replace(old, new, 1))


def test_load_a_folder_edited_on_windows(folder):
    edit(folder, b'"work"', b'"work", // a comment\n /* and\n another */')
    edit(folder, b'"virtual_workflows": {}', b'"virtual_workflows": {},')
    for file in folder.iterdir():
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    (folder / "Thumbs.db").write_bytes(b"\xff")
    assert load_package(folder) == package()


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (b'"id": "bakery",', b'/* two\r\nlines */ "id": "bakery"', "expert-squad.jsonc:6: Unexpected"),
        (b'"Bakery"', b'"B\xe4ckerei"', "expert-squad.jsonc:5: this is not UTF-8"),
        (b'"id": "bakery",', b'"id": "bakery", "id": "mill",', "expert-squad.jsonc: the key 'id' appears twice"),
        (b'"id": "bakery",', b'"id": "bakery", /**/ "id": "mill",', "expert-squad.jsonc: the key 'id' appears twice"),
    ],
)
def test_syntax_error_names_file_and_line(folder, old, new, expected):
    edit(folder, old, new)
    (fault,) = faults(load_package, folder)
    assert f"{folder}{os.sep}{expected}" in fault.message


def test_load_refuses_links_and_the_wrong_folder(folder):
    assert places(load_package, folder.parent) == ["files.expert-squad.jsonc"]
    (folder / "skills").symlink_to(folder.parent)
    assert places(load_package, folder) == ["files.skills"]
    with pytest.raises(FileNotFoundError):
        load_package(folder / "absent")
