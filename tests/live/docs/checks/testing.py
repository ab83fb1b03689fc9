"""The checks of docs/testing.md."""

from tests.support.manual_checks import block


@block("def test_it_takes_a_note")
def the_test_passes(page):
    assert "1 passed" in page.run_with_pytest()


@block("stall()")
def the_sandbox_follows_its_script(page):
    page.run()
    assert page.value("[request.prompt.endswith('Hi') for request in model.requests]") == [False, True]


@block("isolated_env(")
def the_server_uses_the_blocks_own_model(page):
    page.run()
    assert page.value("[request.prompt for request in model.requests]") == ["Hi"]
