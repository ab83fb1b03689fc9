"""The checks of docs/containers.md."""

from tests.support.manual_checks import FIX, FIXED, block


@block("projects.pull(")
def the_fix_comes_back_from_the_servers_folder(page):
    server, folder = page.sandbox.server, page.sandbox.project({".gitkeep": ""})
    page.execute(f"import os; os.environ['OPENCODE_SERVER_PASSWORD'] = {server.password!r}")
    output = page.run(*FIX, "Fixed.", replace={"http://127.0.0.1:7878": server.url, "/srv/app": str(folder)})
    assert "Fixed." in output
    assert page.read(folder / "src/calc.py") == page.read("src/calc.py") == FIXED
