import os
import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from opencorvus.errors import StoredDataError, WaitTimeoutError
from opencorvus.search import CodeIndex, IndexProgress
from tests.support.search import FILES, Embed, fill

MANY = {f"many/f{number:03}.py": f"def step_{number}():\n    return {number}\n" for number in range(200)}
PROGRAM = """
import os, sys
from opencorvus.search import CodeIndex
from tests.support.search import Embed

def pause(progress):
    if progress.done:
        print(progress.done, flush=True)
        sys.stdin.read()

CodeIndex(sys.argv[1], embed=Embed()).update(on_progress=pause)
"""


def changes(result):
    return result.added, result.changed, result.removed


def test_only_changed_code_is_embedded_again(index, root, embed):
    steps = []
    assert changes(index.update(on_progress=steps.append)) == (sorted(FILES), [], [])
    assert steps == [IndexProgress(0, 4), IndexProgress(4, 4)]

    idle = Embed()
    os.utime(root / "README.md")
    assert changes(CodeIndex(root, embed=idle).update()) == ([], [], [])
    assert idle.texts == []

    embed.texts.clear()
    fill(root, {"app/auth.py": "def logout(): pass\n" + FILES["app/auth.py"], "web/retry.ts": b"\0", "new.go": "x"})
    (root / "app/dates.py").unlink()
    assert changes(index.update()) == (["new.go"], ["app/auth.py"], ["app/dates.py", "web/retry.ts"])
    assert [text.partition("\n")[2] for text in embed.texts] == ["def logout(): pass", "x"]
    assert index.search("password")[0].start_line == 10
    assert index.search("date") == CodeIndex(root, embed=embed, state_dir=root.parent / "afresh").search("date")


def test_ignored_files_and_the_index_itself_are_left_out(root, embed):
    index = CodeIndex(root, embed=embed, state_dir=root / ".state")
    assert index.update().added == sorted(FILES)
    fill(root, {".gitignore": "web/\n.env\n", ".env": "KEY=walrus\n"})
    result = index.update()
    assert (*changes(result), result.skipped) == ([".gitignore"], [], ["web/retry.ts"], {})
    assert not any("walrus" in text for text in embed.texts)


def test_a_hit_is_never_stale(index, root):
    assert index.search("parse a date")[0].start_line == 1
    fill(root, {"app/dates.py": "import time\n\n" + FILES["app/dates.py"]})
    hit = index.search("parse a date")[0]
    assert (hit.start_line, hit.text) == (3, FILES["app/dates.py"].rstrip())
    (root / "app/dates.py").unlink()
    assert "app/dates.py" not in {hit.path for hit in index.search("parse a date")}


def test_a_file_that_changes_during_the_update_gives_no_stale_hit(root, embed):
    def meddle(texts):
        if len(texts) > 1:
            fill(root, {"app/dates.py": "pass\n"})
        return embed(texts)

    assert {hit.path for hit in CodeIndex(root, embed=meddle).search("date")} == FILES.keys() - {"app/dates.py"}


def test_a_new_object_finds_code_that_was_written_since(index, root, embed):
    index.update()
    fill(root, {"new.py": "def launch_rocket(): pass\n"})
    assert CodeIndex(root, embed=embed).search("rocket", 1)[0].path == "new.py"
    assert index.search("rocket", 1)[0].path == "new.py"


@pytest.mark.parametrize("other", [{"size": 99}, {"salt": "other"}])
@pytest.mark.parametrize("edited", [False, True])
def test_vectors_of_two_models_never_mix(index, root, other, edited):
    index.update()
    later = CodeIndex(root, embed=Embed(**other))
    if edited:
        fill(root, {"new.py": "pass\n"})
        assert changes(later.update()) == (["new.py"], sorted(FILES), [])
    assert later.search("calendar")[0].name == index.search("calendar")[0].name == "parse_date"


def test_another_process_is_waited_for_and_its_work_outlives_a_kill(root, embed):
    fill(root, MANY)
    command = [sys.executable, "-c", PROGRAM, root]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3]
    ) as other:
        saved = int(other.stdout.readline())
        impatient = CodeIndex(root, embed=embed, wait=0)
        with pytest.raises(WaitTimeoutError, match="another update"):
            impatient.update()
        assert 0 < impatient.stats().files == saved < 200
        other.send_signal(signal.SIGKILL)
    assert len(impatient.update().added) == 204 - saved
    assert not any("step_0()" in text for text in embed.texts)
    assert impatient.stats().functions == 203


def test_threads_share_an_index_and_embed_each_chunk_once(index, root, embed):
    fill(root, MANY)
    with ThreadPoolExecutor(4) as pool:
        names = list(pool.map(lambda number: index.search(f"step_{number}", 1)[0].name, range(8)))
    assert names == [f"step_{number}" for number in range(8)]
    assert sum("def step_" in text for text in embed.texts) == 200


def test_the_index_is_private_and_holds_no_source(index, root, state):
    fill(root, {"key.py": "def key():\n    return 'hunter2walrus'\n"})
    assert index.search("hunter2walrus")[0].path == "key.py"
    for path in (state, *state.rglob("*")):
        assert path.stat().st_mode & 0o077 == 0, path
        assert path.is_dir() or not any(word in path.read_bytes() for word in (b"walrus", b"compare_digest", b"hmac"))


def test_a_later_format_is_refused_and_a_damaged_index_is_made_again(index, state):
    index.update()
    (file,) = state.rglob("*.sqlite")
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA user_version = 2")
    with pytest.raises(StoredDataError, match="format version 2"):
        index.update()
    file.write_bytes(b"rubbish" * 1000)
    assert index.search("password")[0].name == "check_password"


def test_secret_files_are_not_embedded(index, root, embed):
    for name in (".env", "deploy.pem", ".env.example"):
        (root / name).write_text(f"KEY=made_up_{name[-3:]}\n")
    result = index.update()
    assert (".env.example" in result.added, sorted(result.skipped)) == (True, [".env", "deploy.pem"])
    assert not any("made_up_env" in text or "made_up_pem" in text for text in embed.texts)


def test_a_search_finds_a_file_that_was_made_since_the_last_one(root, index):
    index.search("zebra")
    fill(root, {"zoo.py": "def feed_zebra():\n    pass\n"})
    assert index.search("feed_zebra")[0].path == "zoo.py"


@pytest.mark.parametrize(
    ("pattern", "path"), [("*a" * 30 + "*b", "a" * 200), ("**/a/" * 30 + "b", "a/" * 80 + "a")], ids=["name", "path"]
)
def test_a_pattern_with_many_stars_does_not_stall(root, index, pattern, path):
    """A matcher that backtracks would never finish."""
    ignored = path[:-1] + "b"
    fill(root, {".gitignore": pattern, path: "kept", ignored: "ignored"})
    assert {path, ignored}.intersection(index.update().added) == {path}
