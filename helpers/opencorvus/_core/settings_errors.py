"""Takes the quoted settings, which may hold keys, out of a server's complaint about them."""

from __future__ import annotations

import re
from typing import Any

_PLACE = re.compile(r"^\w+ at line \d+, column \d+$", re.MULTILINE)
_QUOTED_VALUE = re.compile(r', got .*".*', re.DOTALL)


def without_settings(body: Any) -> Any:
    """An error's body, which is changed only if it is about a settings file."""
    if not (isinstance(body, dict) and isinstance(data := body.get("data"), dict)):
        return body
    if body.get("name") == "ConfigJsonError" and "--- Errors ---" in (message := str(data.get("message"))):
        quoted, _, complaints = message.rpartition("--- Errors ---")
        problem = ", ".join(_PLACE.findall(complaints)[:3]) or "a syntax error"
        if "---\n\ufeff" in quoted:
            problem = "it starts with a byte order mark, which this server cannot read. Save it as UTF-8 without one"
        data["message"] = f"{data.get('path', 'the config')} is not valid JSON: {problem}"
    elif body.get("name") == "ConfigInvalidError" and isinstance(data.get("issues"), list):
        for issue in data["issues"]:
            if isinstance(issue, dict) and isinstance(issue.get("message"), str):
                issue["message"] = _QUOTED_VALUE.sub("", issue["message"])
    return body
