"""Give an agent a Python function. This runs offline: a scripted model plays the agent on a real server."""

from opencorvus import tool
from opencorvus.testing import Sandbox, call

ORDERS = {"ada@example.com": [{"id": "A-17", "state": "held at customs"}]}


@tool
def search_orders(email: str) -> list[dict[str, str]]:
    """Find a customer's orders.

    Args:
        email: The customer's address.
    """
    return ORDERS.get(email, [])


def main() -> None:
    with Sandbox() as sandbox, sandbox.client() as client:
        sandbox.model.script(call("search_orders", email="ada@example.com"), "Order A-17 is held at customs.")
        result = client.threads.start(tools=[search_orders]).run("Why is ada@example.com's order late?")
    for used in result.tool_calls:
        print(f"{used.name}({used.input}) -> {used.output}")
    print(result.text)


if __name__ == "__main__":
    main()
