"""Finds a task's changes in git's reflog, because the server names none of the task's commits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from opencorvus_api.api.task.events import OPERATION as EVENTS
from opencorvus_api.runtime import Call

from .._backends.opencorvus.scripts import run_script
from .._values.changes import Changes
from ..errors import OpenCorvusError
from ._event_log import History

if TYPE_CHECKING:
    from .._runtime import Runtime

# Each line of `spans` has the seconds at which an execution opened, ended and had its end stored, and whether it left
# its work uncommitted. It begins at the server's checkpoint, or where HEAD then was if there was nothing to commit.
# The server makes its last commit between the other two times. Its own entries in the log have no message.
_DIFF = r"""
need git awk
difference() {
    git diff-tree -r -p --binary --no-renames --no-ext-diff --no-textconv "$1" "$2" -- . ':!.opencorvus'
}
git log -g --no-show-signature --date=unix --format='%H %gd [%gs] %s' HEAD >"$work/log"
cat "$work"/spans.* >"$work/all"
head=$(git rev-parse HEAD)
index=$(git rev-parse --git-path index)
export GIT_INDEX_FILE="$PWD/$work/index"
first= last=
while read -r opened ended stored open; do
    set -- $(awk -v opened="$opened" -v ended="$ended" -v stored="$stored" '
        { commit[NR] = $1; time[NR] = $2; gsub(/[^0-9]/, "", time[NR]) }
        $3 == "[]" { if ($4 " " $5 == "Checkpoint before") marks[NR] = 1; else results[NR] = 1 }
        END {
            for (at = NR; at > 0 && time[at] + 0 <= opened + 0; at--) from = commit[at]
            if (at > 0 && marks[at] && time[at] + 0 <= ended + 0) from = commit[at--]
            for (to = from; at > 0 && time[at] + 0 < ended + 0; at--) to = commit[at]
            for (; at > 0 && time[at] + 0 <= stored + 0 && !marks[at]; at--) {
                if (results[at] || time[at] + 0 == ended + 0) to = commit[at]
                if (results[at]) break
            }
            if (from) print from, to
        }' "$work/log")
    [ $# = 2 ] || { echo "git's reflog does not reach back to the task" >&2; exit 1; }
    from=$1 to=$2
    if [ "$open" = 1 ] && [ "$to" = "$head" ]; then
        cp -p "$index" "$GIT_INDEX_FILE"
        git add -A
        to=$(git write-tree)
    fi
    if [ -z "$first" ] || [ "$last" = "$from" ]; then
        first=${first:-$from} last=$to
    elif difference "$from" "$to" >"$work/patch" && [ -s "$work/patch" ]; then
        git read-tree "$last"
        git apply --cached --3way --whitespace=nowarn "$work/patch" >&2 ||
            { echo "work between the executions touches the same lines: ask for one with execution=" >&2; exit 1; }
        last=$(git write-tree)
    fi
done <"$work/all"
difference "$first" "$last"
"""
_NEVER = 2**40
_COMMIT_SECONDS = 120


async def changes(runtime: Runtime, task_id: str, number: int | None) -> Changes:
    history = await _history(runtime, task_id)
    if not (chosen := [each for each in history.executions if number in (None, each.number)]):
        raise ValueError(f"task {task_id} has no execution {number}: its newest is {history.current.number}")
    spans = ""
    for each in chosen:
        ended = each.end.timestamp // 1000 if each.end else _NEVER
        uncommitted = each is history.current and each.status in ("active", "cancelled") and each.begun
        stored = each.stored_by // 1000 if each.stored_by else ended + _COMMIT_SECONDS
        spans += f"{int(each.opened_at // 1000)} {int(ended)} {int(stored)} {int(uncommitted)}\n"
    return Changes.of(await run_script(runtime, "task.changes()", _DIFF, {"spans": spans.encode()}))


async def _history(runtime: Runtime, task_id: str) -> History:
    """Read the task's stored events without a watch, which would also answer the task's requests."""
    history = History()
    subscription = runtime.subscribe(Call(EVENTS, path={"taskID": task_id}, query={"after": 0}), {})
    try:
        while await subscription.fill():
            for event in subscription.batch:
                if event.type == "task.connected":
                    return history
                history.add(event)
    finally:
        await runtime.io.shield(subscription.close())
    raise OpenCorvusError(f"the client was closed while it read task {task_id}")
