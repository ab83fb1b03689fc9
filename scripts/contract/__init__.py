"""`make spec`: from an upstream OpenAPI document to `openapi.json`. docs/regenerating.md describes the steps."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
CONTRACT = ROOT / "openapi.json"
RELEASED = Path(__file__).with_name("released.json")


class ContractError(Exception):
    """The import cannot go on. The message says why."""
