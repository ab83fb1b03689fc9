"""Paths that mean something else to the server than to this process, and files that come along with others."""

import os

import pytest

from opencorvus import Policy
from opencorvus._backends import calls, listings
from opencorvus._permissions.effects import Effects
from opencorvus._permissions.hiding import Hiding


def test_a_path_through_the_process_itself_is_not_resolved_here(tmp_path):
    (tmp_path / "direct").symlink_to("/proc/self/cwd")
    (tmp_path / "second").symlink_to("direct")
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "up").symlink_to("..")
    for path in ("direct/a", "second", "//proc/self/cwd", "/proc/thread-self/cwd/a", "/proc/./self/fd/1"):
        assert calls.real_path(os.path.join(tmp_path, path)) == calls.OWN_PROCESS
    for path in ("loop/a", "up/a", "missing/../a"):
        assert str(calls.real_path(tmp_path / path)) == os.path.realpath(tmp_path / path)


def test_instructions_that_include_without_end_are_refused(tmp_path):
    (folder := tmp_path / "docs").mkdir()
    (folder / "AGENTS.md").write_text("@a/AGENTS.md @b/AGENTS.md")
    for name in "ab":
        (folder / name).symlink_to(".")
    with pytest.raises(PermissionError, match="too many"):
        list(calls.read_along("read", {"filePath": "docs/page.md"}, str(tmp_path), "/nowhere"))


def test_a_skill_does_not_list_a_hidden_file(tmp_path):
    for name in ("shown", "hidden"):
        (tmp_path / name).touch()
    output = f"<skill_files>\n<file>{tmp_path}/hidden</file>\n<file>{tmp_path}/shown</file>\n</skill_files>"
    kept = listings.filtered("skill", output, lambda path: path.endswith("shown"))
    assert kept == f"<skill_files>\n<file>{tmp_path}/shown</file>\n</skill_files>"


@pytest.mark.parametrize(
    ("tool", "given", "shown"),
    [("read", {"filePath": ".env"}, False), ("list", {}, False), ("read", {"filePath": "notes.md"}, True)],
)
def test_hide_holds_for_a_call_that_is_seen_only_afterwards(tmp_path, tool, given, shown):
    hiding = Hiding(Policy(hide=[".env"]), Effects(tool, given, str(tmp_path)))
    assert (hiding.filtered("TEXT") == "TEXT") is shown
