import pytest

from opencorvus._backends.remote_folder import Found
from opencorvus._backends.server_files import SERVER_LINES, in_server_folder, strip_additions
from opencorvus._files.scan import digest_of
from opencorvus.projects import _plan as plan
from opencorvus.projects._plan import Action
from opencorvus.projects._state import State


@pytest.mark.parametrize(
    ("known", "remote", "careful", "forced"),
    [
        (None, Found.NOTHING, Action.CREATE, Action.CREATE),
        ("old", Found.NOTHING, Action.CREATE, Action.CREATE),
        ("old", "old", Action.REPLACE, Action.REPLACE),
        ("old", "new", Action.KEEP, Action.KEEP),
        (None, "new", Action.KEEP, Action.KEEP),
        ("old", "theirs", plan.CHANGED, Action.REPLACE),
        (None, "theirs", plan.FOREIGN, Action.REPLACE),
        (None, digest_of("a", b""), plan.FOREIGN, Action.REPLACE),
        ("old", Found.UNREADABLE, plan.UNREADABLE, Action.REPLACE),
        ("old", Found.FOLDER, plan.IS_FOLDER, plan.IS_FOLDER),
    ],
)
def test_writing(known, remote, careful, forced):
    state = State(synced={"a": known} if known else {})
    assert [plan.decide_write("a", "new", remote, state, overwrite) for overwrite in (False, True)] == [careful, forced]


@pytest.mark.parametrize(
    ("remote", "careful", "forced"),
    [
        ("old", Action.DELETE, Action.DELETE),
        ("theirs", plan.CHANGED, Action.DELETE),
        (Found.UNREADABLE, plan.UNREADABLE, Action.DELETE),
        (Found.FOLDER, plan.IS_FOLDER, Action.KEEP),
        (Found.NOTHING, Action.KEEP, Action.KEEP),
    ],
)
def test_deleting(remote, careful, forced):
    assert [plan.decide_delete("old", remote, overwrite) for overwrite in (False, True)] == [careful, forced]


@pytest.mark.parametrize("path", SERVER_LINES)
@pytest.mark.parametrize("sent", [None, "mine", "mine\n", "\ufeffmine\r\nmore\r\n"])
def test_the_servers_additions_are_no_conflict(path, sent):
    kept = (sent or "").removeprefix("\ufeff")
    remote = kept + ("\n" if kept[-1:] not in "\n" else "") + "".join(f"{line}\n" for line in SERVER_LINES[path])
    state = State(synced={} if sent is None else {path: digest_of(path, sent.encode())})

    def decide(text):
        return plan.decide_write(path, digest_of(path, b"new"), digest_of(path, text.encode()), state, False)

    assert decide(remote) is Action.REPLACE
    assert isinstance(decide(remote + "theirs\n"), plan.Conflict)
    assert strip_additions(f"sub/{path}", remote) == remote


def test_server_folder():
    assert [in_server_folder(path) for path in (".opencorvus/a", ".opencorvus2", "a/.opencorvus")] == [
        True,
        False,
        False,
    ]


def test_only_its_own_files_that_have_really_gone_are_removed():
    state = State(synced=dict.fromkeys(["gone", "kept", "found", "large", "locked/a"], "x"), found={"found"})
    assert plan.removed_files({"kept": "x"}, {"large": "why", "locked": "why"}, state) == ["gone"]


def test_batches_keep_to_one_folder_and_to_their_limits():
    sizes = {f"d/{index:03}": 1 for index in range(150)} | {"a": plan.BATCH_BYTES, "d/1/x": 1, "z": 1}
    batches = list(plan.batches(sorted(sizes), sizes))
    assert [(batch[0], len(batch)) for batch in batches] == [
        ("a", 1),
        ("z", 1),
        ("d/000", 100),
        ("d/100", 50),
        ("d/1/x", 1),
    ]


@pytest.mark.parametrize(
    ("remote", "creating", "landed"),
    [
        ("new", False, True),
        ("theirs", True, False),
        (Found.NOTHING, True, False),
        (Found.UNREADABLE, True, True),
        (Found.UNREADABLE, False, False),
    ],
)
def test_an_unanswered_write(remote, creating, landed):
    assert plan.was_written("new", remote, creating) is landed
