"""Finds the parts of a document that our corrections, names and generator do not fit.

Up to the version that `corrections.yaml` was checked against, a mismatch is our mistake, and it stops the import. In a
newer document it is upstream's change. The import then skips that part, and lists it in the contract for the report.
"""

from __future__ import annotations

from collections.abc import Iterator

from .document import Json, all_schemas, follow, media, routes, success
from .identifiers import clashes


def drop_unsupported(document: Json) -> Iterator[str]:
    """Remove from a corrected document what cannot be generated, and yield a message for each removal."""
    current = routes(document)
    for name, reason in clashes(current):
        del document["paths"][current[name].path][current[name].method]
        yield f"{reason}, so it is left out"
    for name, (_, _, operation) in routes(document).items():
        if "x-paging" in operation and not _paging_fits(document, operation):
            del operation["x-paging"]
            yield f"the paging of {name} names a list or a parameter that it lacks, so it has no `iter`"
    if merged := [schema for schema in all_schemas(document) if "allOf" in schema]:
        for schema in merged:
            schema.clear()
        yield f"`allOf` is not supported, so {len(merged)} schemas accept any JSON"


def unused_names(document: Json, names: dict[str, str], summaries: dict[str, str]) -> Iterator[str]:
    """Yield a message for each entry of `names.yaml` and `summaries.yaml` that the finished document does not use."""
    schemas, operations = document["components"]["schemas"], routes(document)
    for derived, chosen in names.items():
        if chosen not in schemas:
            yield f"names.yaml: `{derived}: {chosen}` names no model of this server"
    for name in summaries:
        if name not in operations:
            yield f"summaries.yaml: this server has no operation {name}"


def _paging_fits(document: Json, operation: Json) -> bool:
    rules = operation["x-paging"]
    page = follow(document, media(success(operation))[1] or {})
    if "items" in rules:
        page = follow(document, page.get("properties", {}).get(rules["items"], {}))
    return "items" in page and rules["cursor"].keys() <= {item["name"] for item in operation["parameters"]}
