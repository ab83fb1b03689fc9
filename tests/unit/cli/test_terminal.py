import json
import sys
import unicodedata
from pathlib import Path

import pytest
from attrs import evolve

from opencorvus.cli import _terminal as terminal
from opencorvus.cli._answers import TerminalHandlers
from opencorvus.cli._view import View
from opencorvus.runs import ApprovalRequest, Deny, Option, Question, QuestionRequest, TextDelta

EVERYTHING = "".join(map(chr, range(0x11000)))


def obeyed(text):
    """The characters that move a terminal's cursor, begin a sequence, or reorder a line."""
    reordering = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
    return {c for c in text if unicodedata.category(c) in ("Cc", "Cs") or unicodedata.bidirectional(c) in reordering}


def test_no_character_that_a_terminal_obeys_gets_through():
    assert obeyed(terminal.escape_controls(EVERYTHING)) == {"\n", "\t"}
    assert terminal.escape_line(EVERYTHING).isprintable()
    assert terminal.escape_controls("a\x1b]0;title\x07b\r\n") == "a\\x1b]0;title\\x07b\n"


def test_ordinary_text_is_unchanged():
    text = "[bold]naïve[/] :smile: 日本語 👩\u200d💻 שלום\n\tC:\\new"
    assert terminal.escape_controls(text) == text


@pytest.mark.parametrize("on_terminal", [True, False])
def test_json_is_safe_and_reads_back_exactly(capsys, monkeypatch, on_terminal):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: on_terminal)
    text = EVERYTHING[:0xD801]
    terminal.write_json([text])
    printed = capsys.readouterr().out
    assert json.loads(printed) == [text]
    assert obeyed(printed) == {"\n"}
    assert printed.isascii() is not on_terminal


def approval(tool="bash", permission="bash", **input):
    return ApprovalRequest("per_1", tool, input, permission, "ses_1", {})


@pytest.fixture
def put(monkeypatch):
    """Puts a request to an operator who types the given lines. With none, there is no terminal."""

    def put(request, *typed, allowed=()):
        lines = iter(typed)
        monkeypatch.setattr(terminal, "is_interactive", lambda: bool(typed))
        monkeypatch.setattr(terminal, "ask", lambda prompt: next(lines))
        view = View(text=True, progress=True)
        view.show(request)
        operator = TerminalHandlers(view, allow_all=False, allowed=allowed)
        return (operator.on_approval if request.type == "approval" else operator.on_question)(request)

    return put


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("y", True), ("YES", True), ("", Deny()), ("n", Deny()), (None, Deny()), ("yes but", Deny("yes but"))],
)
def test_only_a_plain_yes_approves(put, typed, answer):
    assert put(approval(command="ls"), typed) == answer


@pytest.mark.parametrize("mistyped", ["t", "yy", "y y", "\x1b[A"])
def test_a_mistyped_key_asks_again(put, mistyped):
    assert put(approval(command="ls"), mistyped, "y") is True
    assert put(approval(command="ls"), mistyped, "n") == Deny()


def test_always_covers_only_what_the_prompt_named(monkeypatch, tmp_path):
    def edit(path):
        return evolve(approval("write", "edit"), kind="edit", paths=(tmp_path / path,), directory=tmp_path)

    def command(line):
        return evolve(approval(command=line), kind="command", command=line)

    typed = ["a", "a"]
    monkeypatch.setattr(terminal, "is_interactive", lambda: True)
    monkeypatch.setattr(terminal, "ask", lambda prompt: typed.pop() if typed else "n")
    view = View(text=True, progress=True)
    handlers = TerminalHandlers(view, allow_all=False, allowed=())
    covered = [edit("a.py"), command("ls"), edit("src/b.py"), command("ls")]
    others = [edit(".git/config"), edit("opencode.json"), evolve(edit("c"), outside=True), command("ls; rm a")]
    view.show(covered[0])
    assert [bool(handlers.on_approval(request)) for request in covered + others] == [True] * 4 + [False] * 4


def test_the_end_of_a_commands_output_is_shown_as_text(capsys):
    terminal.output_end("one\ntwo\n\x1b[31mred\x1b[0m\r\n10%\r100%\n\x1b[2J\n\n", most=3)
    assert capsys.readouterr().err == "    ... 2 earlier lines\n    | red\n    | 100%\n    | \\x1b[2J\n"


def test_allow_covers_its_tool_and_only_inside_the_project(put):
    assert put(approval(), allowed=["bash"]) is True
    assert not put(approval("write", "edit"), allowed=["bash"])
    assert not put(approval(permission="external_directory"), allowed=["bash"])
    assert put(approval(permission="external_directory"), allowed=["external_directory"]) is True


def test_a_request_shows_all_of_its_input(put, capsys):
    put(approval(command="echo hi\rrm\u200b x\nAllow? " + "z" * 500, timeout=5), "n")
    assert capsys.readouterr().err.splitlines() == [
        "The agent wants to use bash:",
        "  command:",
        "    | echo hi\\rrm\\u200b x",
        "    | Allow? " + "z" * 500,
        "  timeout: 5",
    ]


def test_an_edit_shows_as_a_diff_with_the_file_that_it_reaches(put, capsys):
    request = approval("write", "edit", filePath="link", content="new")
    put(evolve(request, kind="edit", paths=(Path("/else/a"),), outside=True, diff="-old\n+\tnew\x1b[2K\r\n"), "n")
    assert capsys.readouterr().err.splitlines() == [
        "The agent wants to use write outside the project:",
        "  file: /else/a",
        "    -old",
        "    +\tnew\\x1b[2K\\r",
    ]


def test_a_warning_adds_no_line_break_to_an_answer_that_goes_elsewhere(capfd):
    terminal.write("One ")
    terminal.warn("late")
    terminal.write("answer.")
    terminal.end_line()
    assert capfd.readouterr() == ("One answer.\n", "warning: late\n")


def test_text_waits_while_a_question_is_open(capsys):
    view, request = View(text=True, progress=True), approval()
    view.show(TextDelta("before", {}))
    view.show(request)
    with view.paused_at(request):
        view.show(TextDelta("during", {}))
        assert capsys.readouterr().out == "before\n"
    assert capsys.readouterr().out == "during"


@pytest.mark.parametrize(
    ("multiple", "typed", "answer"),
    [
        (False, "2", [["blue"]]),
        (True, "2, 1", [["blue", "red"]]),
        (False, "3", [["3"]]),
        (True, "light green", [["light green"]]),
        (False, "", Deny()),
    ],
)
def test_a_question_takes_numbers_or_text(put, multiple, typed, answer):
    question = Question("Which?", options=(Option("Red", "red"), Option("Blue", "blue")), multiple=multiple)
    assert put(QuestionRequest("que_1", (question,), "ses_1", {}), typed) == answer
