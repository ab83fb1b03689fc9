"""A rollback undoes the agent's work and nobody else's, and destroys nothing."""

import os
import signal
import subprocess
import sys
import time

import pytest

from opencorvus import ChangeConflictError
from opencorvus.testing import Sandbox, call
from tests.support.changes import LINES, copy_of, corvus, git, run_shell, run_until_killed, sh, shell, statuses, tree

LARGE_FOLDER = (
    "mkdir -p many.log/inner many.log/.cache; cd many.log; touch -d 2020-01-01 inner/file .cache/old $(seq 600)"
)


def read(project, path):
    """OpenCorvus changes only a file that the agent has read."""
    return call("read", filePath=str(project / path))


def write(project, path, content):
    return call("write", filePath=str(project / path), content=content)


def test_what_a_rollback_removes_is_kept_privately_and_can_be_brought_back(model, thread, project, tmp_path):
    model.script(shell("echo a > new.txt"), "Done.")
    result = thread.run("Go", on_approval=lambda request: bool((project / "mine.txt").write_text("mine\n")))
    backup = thread.rollback(result.id).backup
    assert (backup.stat().st_mode & 0o777, (project / "mine.txt").exists()) == (0o700, False)

    assert f"{backup.name}  rollback  2 files  {project}\n" in corvus("restore")
    assert corvus("restore", backup.name, "--list") == "mine.txt\nnew.txt\n"
    corvus("restore", backup.name, "mine.txt")
    assert ((project / "mine.txt").read_text(), (project / "new.txt").exists()) == ("mine\n", False)
    corvus("restore", backup, "--to", tmp_path / "elsewhere")
    assert tree(tmp_path / "elsewhere").keys() == {"mine.txt", "new.txt"}


@pytest.mark.parametrize(
    "command",
    [
        "mv .env config/dev.env",
        "mv all.log/key config/dev.env",
        "echo KEY=2 > .env",
        "rm .env; mkdir .env; touch .env/a",
    ],
)
def test_an_ignored_file_that_a_command_moved_or_overwrote_comes_back(model, thread, project, command):
    sh(project, "mkdir all.log; echo KEY=1 > .env; echo KEY=1 > all.log/key; chmod 600 .env")
    before = tree(project)
    result = run_shell(model, thread, f"mkdir config; {command}")
    assert b"KEY=" not in thread.changes().patch
    assert thread.rollback(result.id).ignored
    assert (tree(project), (project / "config").exists()) == (before, False)
    assert (project / ".env").stat().st_mode & 0o777 == 0o600


def test_ignored_files_that_the_file_tools_wrote_are_rolled_back(model, thread, project):
    sh(project, "mkdir all.log; echo mine > notes.log; echo mine > all.log/out")
    before = tree(project)
    paths = ["all.log/out", "new.log", "notes.log"]
    reads = read(project, "all.log/out"), read(project, "notes.log")
    model.script(*reads, *(write(project, path, "agent\n") for path in paths), "Done.")
    result = thread.run("Go")
    changes = thread.changes()
    assert (changes.files, changes.patch, changes.ignored) == ([], b"", paths)
    thread.rollback(result.id)
    assert tree(project) == before


@pytest.mark.parametrize(
    ("command", "lost"),
    [
        ("rm data.log", ["data.log"]),
        ("rm -r many.log", ["many.log"]),
        ("mv many.log/1 one", ["many.log", "one"]),
        ("echo a >> many.log/inner/file", ["many.log"]),
        ("rm many.log/inner/file; mkdir many.log/__pycache__", ["many.log"]),
        ("rm many.log/1; touch many.log/.cache/new", ["many.log"]),
    ],
)
def test_a_rollback_that_cannot_restore_a_file_does_not_report_success(model, thread, project, command, lost):
    sh(project, f"head -c 2000000 /dev/zero > data.log; {LARGE_FOLDER}")
    result = run_shell(model, thread, f"echo a >> app.py; {command}")
    now = tree(project)
    with pytest.raises(ChangeConflictError, match="skip=") as conflict:
        thread.rollback(result.id)
    assert (conflict.value.paths, tree(project)) == (lost, now)
    thread.rollback(result.id, skip=conflict.value.paths)
    assert tree(project) == now | {"app.py": (LINES.encode(), False)}


def test_caches_checks_and_the_users_edits_in_a_large_ignored_folder_stop_no_rollback(model, thread, project):
    sh(project, f"{LARGE_FOLDER}; touch inner/module.py inner/run.log")
    python = f"PYTHONDONTWRITEBYTECODE= PYTHONPATH=many.log/inner {sys.executable} -c 'import module'"
    command = f"echo a >> app.py; {python}; echo a | tee many.log/.cache/new many.log/inner/run.log; ln many.log/1 .env"
    result = run_shell(model, thread, command, until="rm many.log/2")
    sh(project, "test -d many.log/inner/__pycache__; rm many.log/3; echo mine > many.log/4")
    undone = thread.rollback(result.id)
    assert (statuses(undone), undone.ignored) == ({"app.py": "modified"}, [])


def test_the_small_output_folders_of_a_test_run_stop_no_rollback(model, thread, project):
    sh(project, "printf '/target\\n/coverage\\n.eslintcache\\n' >> .gitignore; mkdir target coverage")
    sh(project, "touch target/CACHEDIR.TAG target/old; head -c 2000000 /dev/zero > target/program")
    sh(project, run_tests := "echo a | tee -a target/program coverage/lcov.info .eslintcache")
    result = run_shell(model, thread, f"echo a >> app.py; rm target/old; {run_tests}")
    sh(project, run_tests)
    now = tree(project)
    undone = thread.rollback(result.id)
    assert (undone.ignored, tree(project)) == ([], now | {"app.py": (LINES.encode(), False)})


@pytest.mark.parametrize("command", ["rm -rf vendor", "rm -rf vendor/lib/.git; git init -q vendor/lib"])
def test_a_rollback_does_not_report_success_without_a_nested_repositorys_history(model, thread, project, command):
    sh(project, "git clone -q . vendor/lib; git clone -q . kept")
    before = tree(project)
    result = run_shell(model, thread, f"echo a >> kept/app.py; git -C kept add app.py; {command}")
    now = tree(project)
    assert thread.changes().ignored == ["vendor/lib/.git"]
    with pytest.raises(ChangeConflictError, match="no copy") as conflict:
        thread.rollback(result.id)
    assert (conflict.value.paths, tree(project)) == (["vendor/lib/.git"], now)
    thread.rollback(result.id, skip=conflict.value.paths)
    assert tree(project) == before


@pytest.mark.parametrize("is_ignored", [False, True])
def test_the_agents_edits_in_the_servers_folder_count_and_the_servers_own_do_not(model, sandbox, is_ignored):
    def add(a: int, b: int) -> int:
        """Add two numbers."""
        return a + b

    def add_a_tool(request):
        """OpenCorvus stores the tool's entry in the settings file, in the middle of the other thread's turn."""
        model.script("Hello.", when="Talk")
        client.threads.start(tools=[add]).run("Talk")
        return True

    project = sandbox.project({".opencorvus/notes.md": "mine\n"})
    sh(project, "git rm -rq --cached .opencorvus; echo .opencorvus/ >> .gitignore" if is_ignored else "")
    notes, settings = project / ".opencorvus/notes.md", project / ".opencorvus/opencorvus.jsonc"
    with sandbox.client(project, on_approval=lambda request: True) as client:
        thread = client.threads.start()
        model.script("Hello.")
        thread.run("Talk")
        command = "mkdir -p .opencorvus/.r; cd .opencorvus/.r; touch $(seq 600)"
        run_shell(model, thread, command, on_approval=add_a_tool)
        changes = thread.changes()
        assert (changes.files, changes.ignored) == ([], [])

        before = settings.exists() and settings.read_bytes()
        command = f"""echo agent >> {notes}; echo '{{"username": "private"}}' > {settings}"""
        undone = thread.rollback(run_shell(model, thread, command).id)
        assert statuses(undone) == ({} if is_ignored else {".opencorvus/notes.md": "modified"})
        assert (undone.ignored[-1], b"private" in undone.patch) == (".opencorvus/opencorvus.jsonc", False)
        assert (notes.read_text(), settings.exists() and settings.read_bytes()) == ("mine\n", before)


def test_a_formatters_changes_are_rolled_back_with_the_edit_and_the_users_are_not(model, kind):
    def append(use):
        if use.name == "edit":
            file.write_text(file.read_text() + "mine\n")

    formatter = {"command": ["sed", "-i.bak", "s/ *$//", "$FILE"], "extensions": [".qq"]}
    with Sandbox(model, kind=kind, config={"formatter": {"qq": formatter}}) as formatting:
        project = formatting.project({"a.qq": (text := f"first  \n{LINES}")})
        edit = call("edit", filePath=str(file := project / "a.qq"), oldString="line 20", newString="last")
        with formatting.client(project, on_approval=lambda request: True) as client:
            thread = client.threads.start()
            model.script(read(project, "a.qq"), edit, "Done.")
            result = thread.run("Go")
            assert file.read_text().startswith("first\n")
            thread.rollback(result.id)
            assert file.read_text() == text

            model.script(read(project, "a.qq"), edit, "Done.")
            result = thread.run("Again", after_tool=append)
            with pytest.raises(ChangeConflictError, match="also changed"):
                thread.rollback(result.id)


def test_a_denied_command_does_not_make_the_users_edits_the_agents(model, thread, project):
    def decide(request):
        (project / "mine.txt").write_text("mine\n")
        return request.kind != "command"

    model.script(write(project, "new.txt", "agent\n"), shell("echo a >> app.py"), "Done.")
    result = thread.run("Go", on_approval=decide)
    assert [each.status for each in result.tool_calls] == ["completed", "error"]
    assert statuses(thread.rollback(result.id)) == {"new.txt": "added"}
    assert (project / "mine.txt").read_text() == "mine\n"


@pytest.mark.parametrize(("text", "users_line"), [(b"one\r\ntwo\r\nend\r\n", b"mine\r\n"), (b"one  \ntwo\nend\n", b"")])
def test_an_edit_that_the_server_matched_loosely_is_undone_exactly(model, thread, project, text, users_line):
    def append(use):
        if use.name == "edit":
            file.write_bytes(file.read_bytes() + users_line)

    (file := project / "dos.txt").write_bytes(text)
    edit = call("edit", filePath=str(file), oldString="one\ntwo", newString="both")
    model.script(read(project, "dos.txt"), edit, "Done.")
    result = thread.run("Go", after_tool=append)
    assert [each.error for each in result.tool_calls] == [None, None]
    thread.rollback(result.id)
    assert file.read_bytes() == text + users_line


def test_a_file_that_a_tool_wrote_outside_the_project_is_named_and_never_deleted(model, client, project):
    thread = client.with_options(directory=project / "old").threads.start()
    model.script(read(project, "app.py"), write(project, "app.py", "a\n"), write(project, "old/new", "a\n"), "Done.")
    result = thread.run("Go")
    changes = thread.changes()
    assert (statuses(changes), changes.ignored) == ({"new": "added"}, ["../app.py"])
    with pytest.raises(ChangeConflictError, match="no copy") as conflict:
        thread.rollback(result.id)
    assert conflict.value.paths == ["../app.py"]
    thread.rollback(result.id, skip=[project / "app.py"])
    assert ((project / "app.py").read_text(), (project / "old/new").exists()) == ("a\n", False)


def test_a_file_that_became_a_link_after_the_turn_is_still_the_turns_change(model, thread, project):
    model.script(write(project, "new.txt", "agent\n"), "Done.")
    result = thread.run("Go")
    sh(project, "ln -sf run.sh new.txt")
    assert statuses(thread.changes()) == {"new.txt": "added"}
    with pytest.raises(ChangeConflictError, match=r"also changed 'new\.txt'"):
        thread.rollback(result.id)


def test_odd_names_line_ends_links_and_copies_in_a_subfolder_of_a_repository_without_commits(model, client, tmp_path):
    (folder := tmp_path.resolve() / "my repo/café").mkdir(parents=True)
    sh(folder, r"git init -q ..; printf 'a\r\n' > '日本 語'; echo a > '-[*'; touch -d 2020-01-01 old; ln -s old link")
    before, there = tree(folder), client.with_options(directory=folder)
    command = r"printf 'b\r\n' >> '日本 語'; mv ./-* ':ü b'; ln -sf missing link; cp -p old copy"
    thread = there.threads.start()
    undone = thread.rollback(run_shell(model, thread, command).id)
    assert (list(statuses(undone)), tree(folder)) == (["-[*", ":ü b", "copy", "link", "日本 語"], before)
    with pytest.raises(ValueError, match="commit your files first"):
        there.worktrees.create()


@pytest.mark.parametrize("tool", ["edit", "write"])
def test_another_threads_line_in_the_same_file_survives(model, client, thread, project, tool):
    edit = call("edit", filePath=str(project / "app.py"), oldString="line 2\n", newString="second\n")
    first = edit if tool == "edit" else write(project, "app.py", "new\n")

    def let_the_other_thread_append(use):
        if use.name == tool:
            client.threads.start().run("Meanwhile")

    model.script(read(project, "app.py"), first, shell("echo theirs >> app.py"), "Appended.", "Done.")
    result = thread.run("Go", after_tool=let_the_other_thread_append)
    if tool == "edit":
        thread.rollback(result.id)
        assert (project / "app.py").read_text() == LINES + "theirs\n"
    else:
        with pytest.raises(ChangeConflictError, match=r"app\.py"):
            thread.rollback(result.id)
        assert (project / "app.py").read_text() == "new\ntheirs\n"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_the_next_call_completes_a_rollback_that_was_killed(model, thread, project, server, tmp_path, number):
    sh(project, "for n in 1 2 3 4 5; do echo mine > $n.txt; done")
    before = tree(project)
    result = run_shell(model, thread, "for n in 1 2 3 4 5; do echo agent >> $n.txt; done")
    assert run_until_killed(server, project, number, 3, "rollback", thread.id, result.id, scratch=tmp_path)
    assert [(project / f"{n}.txt").read_text() for n in range(1, 6)] == ["mine\n"] * 2 + ["mine\nagent\n"] * 3
    assert len(thread.rollback(result.id).files) == 5
    assert tree(project) == before


def test_records_outlive_gits_housekeeping(model, client, thread, project):
    sh(project, "echo staged > staged.txt; echo staged >> app.py; git add staged.txt app.py")
    before = tree(project)
    result = run_shell(model, thread, "git reset -q --hard; git gc -q --prune=now")
    assert statuses(thread.rollback(result.id)) == {"app.py": "modified", "staged.txt": "deleted"}
    assert tree(project) == before

    sh(project, "echo more >> staged.txt; git add staged.txt")
    run_shell(model, thread, "pwd")
    sh(project, "git reset -q; git prune")
    run_shell(model, other := client.threads.start(), "echo a >> staged.txt")
    assert b" more\n+a\n" in other.changes().patch


def test_permissions_owners_and_folders_are_as_they_were(model, thread, project):
    def facts():
        paths = [project / name for name in ("private", "private/key", "draft", "notes", "empty", "kept")]
        return [(info.st_mode, info.st_uid, info.st_gid) for info in map(os.stat, paths)]

    sh(project, "mkdir private empty kept; echo a | tee private/key draft notes > /dev/null")
    run_shell(model, thread, "pwd")
    sh(project, "chmod 600 private/key notes; chmod 700 private; chmod 640 draft")
    if os.geteuid() == 0:
        sh(project, "chown -R 1234:4321 private draft")
    before = facts()
    command = "rm -r private empty; sed -i s/a/b/ draft; chmod 666 notes; mkdir -p new/er; touch new/a kept/a"
    thread.rollback(run_shell(model, thread, command).id)
    assert (facts(), (project / "new").exists()) == (before, False)


def test_a_file_that_has_become_ignored_stays_out_of_the_patch(model, thread, project):
    (project / "token.txt").write_text("SECRET=1\n")
    run_shell(model, thread, "pwd")
    sh(project, "echo token.txt >> .gitignore")
    result = run_shell(model, thread, "echo SECRET=2 >> token.txt; echo a >> app.py")
    changes = thread.changes()
    assert (statuses(changes), changes.ignored) == ({"app.py": "modified"}, ["token.txt"])
    assert b"SECRET" not in changes.patch + thread.rollback(result.id).patch
    assert (project / "token.txt").read_text() == "SECRET=1\n"


def test_the_patch_of_a_filtered_binary_file_applies(model, sandbox, tmp_path):
    project = sandbox.project({".gitattributes": "*.dat filter=swap\n"})
    sh(project, "git config filter.swap.clean 'tr ab ba'; git config filter.swap.smudge 'tr ab ba'")
    sh(project, r"printf '\0aaa' > x.dat; git add -A; git commit -qm Data")
    copy = copy_of(project, tmp_path / "copy")
    with sandbox.client(project, on_approval=lambda request: True) as client:
        run_shell(model, thread := client.threads.start(), r"printf '\0aab' > x.dat")
        git(copy, "apply", input=thread.changes().patch)
    assert (copy / "x.dat").read_bytes() == b"\0aab"


def test_the_records_grow_by_what_has_changed(model, sandbox, project, tmp_path, monkeypatch):
    def size():
        return sum(path.stat().st_size for path in (tmp_path / "state/changes").rglob("*") if path.is_file())

    monkeypatch.setenv("OPENCORVUS_SDK_STATE_DIR", str(tmp_path / "state"))
    sh(project, "seq -f 'a-long-name-%g.log' 5000 | xargs touch")
    time.sleep(2)  # A list of the files that have just changed is stored too, and is dropped later.
    with sandbox.client(project, on_approval=lambda request: True) as client:
        run_shell(model, thread := client.threads.start(), "pwd")
        first = size()
        for number in range(4):
            run_shell(model, thread, f"printf {number} > byte")
    assert (size() - first) / 4 < 3000


def test_a_user_without_a_home_folder_is_told_what_to_set(model, thread, project, server):
    program = (
        "import pwd, sys; from opencorvus import OpenCorvus, OpenCorvusError\n"
        "url, user, password, folder, id = sys.argv[1:]\n"
        "pwd.getpwuid = lambda id: {}[id]\n"
        "try: OpenCorvus(url, username=user, password=password, directory=folder).threads.resume(id).changes()\n"
        "except OpenCorvusError as error: print(error)"
    )
    arguments = [server.url, server.username, server.password, project, thread.id]
    env = {"PATH": os.environ["PATH"]}
    printed = subprocess.check_output([sys.executable, "-c", program, *arguments], text=True, env=env)
    assert "Set HOME or OPENCORVUS_SDK_STATE_DIR" in printed
