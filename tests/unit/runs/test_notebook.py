from opencorvus import RunResult
from opencorvus.runs import ToolCall, Usage
from opencorvus.tasks import TaskResult

MARKUP = "<img src=x> & more"


def test_results_show_their_text_as_text_with_their_cost():
    usage, call = Usage(1000, 234, cost=0.5), ToolCall("1", "bash", {"command": MARKUP}, "completed", "", None, "s", {})
    run = RunResult("m", "s", MARKUP, MARKUP, "", [call], usage, 2, "a/b", [], [], [], None)
    task = TaskResult("t", 1, "completed", MARKUP, None, usage, 0, [], [])
    for shown in (run._repr_html_(), task._repr_html_()):
        assert "&lt;img src=x&gt; &amp; more" in shown
        assert "<img" not in shown
        assert "1,234 tokens · $0.5000" in shown
    assert "completed: bash" in run._repr_html_()
