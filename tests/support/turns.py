"""Writes down a turn's events in either server's form, for tests of the state machine."""

import itertools

from opencorvus import OpenCorvus
from opencorvus._backends import backend_class

BACKENDS = {
    kind: backend_class(line)(OpenCorvus(kind=kind)._runtime)
    for kind, line in (("opencode", "opencode1"), ("opencorvus", "opencorvus"))
}
SESSION, PROMPT = "ses_own", "msg_prompt"


class Story:
    """Each method adds events, and returns the id of what it made."""

    def __init__(self, kind="opencorvus"):
        self.kind, self.events, self._messages, self._clock = kind, [], {}, itertools.count(1)
        self.prompt(PROMPT)

    def add(self, type, **properties):
        self.events.append({"type": type, "properties": properties})

    def _message(self, id, **info):
        self._messages[id] = self._messages.get(id, {}) | {"id": id, **info}
        self.add("message.updated", info=self._messages[id])
        return id

    def part(self, message, type, id=None, **fields):
        id, session = id or f"prt_{next(self._clock)}", self._messages[message]["sessionID"]
        self.add(
            "message.part.updated", part={"id": id, "messageID": message, "sessionID": session, "type": type, **fields}
        )
        return id

    def prompt(self, id, session=SESSION):
        return self._message(id, role="user", sessionID=session, time={"created": next(self._clock)})

    def step(self, prompt=PROMPT, session=SESSION):
        now, model = next(self._clock), {"providerID": "p", "modelID": "m"}
        return self._message(
            f"msg_{now}", role="assistant", sessionID=session, parentID=prompt, time={"created": now}, **model
        )

    def say(self, step, *pieces, type="text", stored=None, ends=True):
        id = self.part(step, type, text="", time={"start": 1})
        for piece in pieces:
            where = {"sessionID": self._messages[step]["sessionID"], "messageID": step, "partID": id}
            self.add("message.part.delta", **where, field="text", delta=piece)
        if ends:
            self.part(step, type, id, text="".join(pieces) if stored is None else stored, time={"start": 1, "end": 2})
        return id

    def call(self, step, tool="bash", id=None, call_id=None, status="running", **state):
        id = id or f"prt_{next(self._clock)}"
        return self.part(
            step, "tool", id, tool=tool, callID=call_id or id, state={"status": status, "input": {}, **state}
        )

    def delegate(self, step, child):
        """A call that starts the session `child`."""
        key = "childSessionID" if self.kind == "opencorvus" else "sessionId"
        return self.call(step, BACKENDS[self.kind].features.delegate_tool, metadata={key: child})

    def end(self, step, finish="stop", tokens=10, **info):
        self.part(step, "step-finish", reason=finish, tokens={"input": tokens}, cost=0.5)
        time = self._messages[step]["time"] | {"completed": next(self._clock)}
        self._message(step, finish=finish, time=time, **info)

    def request(self, step, call_id):
        """An approval, as the server lists it."""
        request = {"id": "per_1", "sessionID": self._messages[step]["sessionID"]}
        if self.kind == "opencorvus":
            request |= {"toolName": "bash", "messageID": step, "toolCallID": call_id}
        else:
            request |= {"permission": "bash", "tool": {"messageID": step, "callID": call_id}}
        return BACKENDS[self.kind].reader.request(request)

    def play(self):
        """The turn after all events, and what it emitted."""
        turn = new_turn(self.kind)
        for event in self.events:
            turn.apply(event)
        return turn, turn.take_events()


def new_turn(kind, session=SESSION, prompt=PROMPT):
    turn = BACKENDS[kind].new_turn(session)
    turn.expect(prompt)
    return turn


def stored_after(events, session):
    """A session's messages as a server holds them after these events. Deltas are not stored."""
    infos, parts = {}, {}
    for event in events:
        if event["type"] in ("message.updated", "message.created"):
            infos[event["properties"]["info"]["id"]] = event["properties"]["info"]
        elif event["type"] == "message.part.updated":
            parts[event["properties"]["part"]["id"]] = event["properties"]["part"]
    return [
        {"info": info, "parts": [part for part in parts.values() if part["messageID"] == id]}
        for id, info in infos.items()
        if info["sessionID"] == session
    ]
