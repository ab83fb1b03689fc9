"""Forms of output that no server on this machine produces on demand."""

from opencorvus._backends import listings


def test_a_hit_that_spans_lines_keeps_the_later_hits_of_its_file(tmp_path):
    shown, hidden = tmp_path / "shown.txt", tmp_path / "hidden.txt"
    shown.touch(), hidden.touch()
    hits = "  Lines 1-2: {0}\nits second line\n  Line 5: {0}"
    output = f"Found 4 matches\n{shown}:\n{hits.format('open')}\n\n{hidden}:\n{hits.format('made-up-secret')}"
    kept = listings.filtered("search_code", output, lambda path: path == str(shown))
    assert kept == f"Found 2 matches\n{shown}:\n  Lines 1-2: open\n  Line 5: open"
