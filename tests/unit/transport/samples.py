"""The least that each reply and event must hold."""

HEALTH = {"healthy": True, "version": "1.0.0"}
CONNECTED = {"type": "server.connected", "properties": {}}
PROMPT = [{"type": "text", "text": "hi"}]


def session(id="ses_1", **fields):
    time = {"created": 1, "updated": 2}
    facts = {"directory": "/repo", "projectID": "prj_1", "slug": "s", "title": "Demo", "version": "1", "time": time}
    return {"id": id, **facts, **fields}


def delta(text):
    ids = {"sessionID": "ses_1", "messageID": "msg_1", "partID": "prt_1"}
    return {"type": "message.part.delta", "properties": {**ids, "field": "text", "delta": text}}


def task_event(type, sequence=0, live=None, epoch=7):
    facts = {"event_id": "pev_1", "task_id": "tsk_1", "orderKey": "k", "emittedAt": 1, "timestamp": 1, "summary": ""}
    counts = {"live_sequence": live, "live_epoch": epoch} if live else {}
    return {"type": type, "sequence": sequence, "payload": {}, **facts, **counts}


def said(events):
    """Each delta's text, and the type of any other event."""
    return [event.properties.delta if event.type == "message.part.delta" else event.type for event in events]
