"""The operations that helpers call on OpenCode 2, with replies as plain JSON, so that no model has to load.

A reply comes without its `data` envelope. A page of `sessions` or `messages` keeps `data` and `cursor`. The methods and
paths come from the contract: a test fails if an operation named here is gone or deprecated.
"""

from functools import partial

from ..route import Route, Setter

_route = partial(Route, package="opencode_api")
_setter = partial(Setter, package="opencode_api")

info = _route("server.info")
location = _route("location.get")
agents = _route("agent.list_")
models = _route("model.list_")
default_model = _route("model.default")
providers = _route("provider.list_")
plugins = _route("plugin.list_")
config = _route("config.get")
events = _route("event.subscribe")
create_session = _setter("session.create")
session = _route("session.get")
update_session = _setter("session.update")
delete_session = _route("session.remove")
sessions = _route("session.list_")
active_sessions = _route("session.active")
fork = _route("session.fork")
switch_agent = _setter("session.switch_agent")
switch_model = _setter("session.switch_model")
prompt = _route("session.prompt")
compact = _route("session.compact")
interrupt = _route("session.interrupt")
wait = _route("experimental.session_wait")
messages = _route("session.message_list")
message = _route("session.message_get")
inbox = _route("session.inbox_list")
cancel_inbox_item = _route("session.inbox_cancel")
set_instructions = _setter("experimental.session_instructions_entry_put")
remove_instructions = _setter("experimental.session_instructions_entry_remove")
migration_status = _route("experimental.migration_v1_status")
files = _route("fs.list_")
find_files = _route("fs.find")
evict_location = _route("debug.location_evict")
form = _route("session.form_get")
permissions = _route("permission.request_list")
reply_permission = _route("session.permission_reply")
forms = _route("form.list_")
reply_form = _route("session.form_reply")
cancel_form = _route("session.form_cancel")
mcp_status = _route("mcp.list_")
add_mcp = _setter("experimental.mcp_add")
remove_mcp = _route("experimental.mcp_remove")
connect_mcp = _setter("experimental.mcp_connect")
disconnect_mcp = _setter("experimental.mcp_disconnect")
tool_socket = _route("experimental.mcp_client")
plugin_call = _setter("rpc.call")
