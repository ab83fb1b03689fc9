"""`make spec` builds `openapi.json` from an upstream OpenAPI document. docs/regenerating.md describes the steps."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
CONTRACT = ROOT / "openapi.json"


class ContractError(Exception):
    """An import, a generation or a release check failed. The message says why."""
