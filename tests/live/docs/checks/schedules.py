"""The checks of docs/schedules.md."""

from tests.support.manual_checks import block


@block("schedules.create(")
def the_schedule_has_the_prompt(page):
    assert "datetime" in page.run()
    assert page.value("schedule.prompt") == "Review yesterday's commits."
