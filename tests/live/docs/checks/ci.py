"""The checks of docs/ci.md."""

from tests.support.manual_checks import FIX, block


@block("fix.patch")
def the_patch_has_the_fix(page):
    assert page.run(*FIX, "Fixed.").startswith("Fixed.")
    assert "-    return a - b\n+    return a + b\n" in page.read("fix.patch")
