"""A connection's tool list must not change while its session has a turn, though nothing says whose it is."""

import random

import pytest

from opencorvus._backends.opencorvus.tool_listings import Listings


@pytest.mark.parametrize("seed", range(20))
def test_a_run_finds_its_tools_and_its_list_never_changes(seed):
    chance, listings, running, started = random.Random(seed), Listings(), {}, 0
    for _ in range(400):
        session = chance.choice("abcd")
        if session not in running:
            names = chance.sample("xyz", chance.randrange(3))
            tools = {session + name: {"name": session + name} for name in names}
            if not listings.would_hide(session, tools):
                listings.begin(session, session, tools)
                listed = listings.listed(f"connection of {session}")
                assert [tool for tool in tools.values() if tool not in listed] == []
                running[session], started = listed if tools else None, started + 1
        elif chance.random() < 0.4:
            listings.end(session)
            del running[session]
        elif running[session]:
            assert listings.listed(f"connection of {session}") == running[session]
    assert started > 30
    for session in running:
        listings.end(session)
    assert (listings.has_runs, listings.listed("connection of a")) == (False, [])


def test_a_thread_with_the_same_tools_never_waits():
    listings, mine = Listings(), {"a": {"name": "a"}}
    listings.begin("long", "other", {"b": {"name": "b"}})
    listings.begin("first", "own", mine)
    listings.end("first")
    assert not listings.would_hide("own", mine)
    assert listings.would_hide("own", {"a": {"name": "a", "description": "Changed."}})
