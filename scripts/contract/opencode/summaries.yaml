# One line for each operation. It becomes the docstring of the generated method.
agent.get: Read one agent's settings.
agent.list: List the agents that a session can use.
command.list: List the slash commands of this project.
config.get: List the settings that apply to this project, source by source.
config.shells: List the shells that the server's machine has.
credential.activate: Make a saved credential the one that its integration uses.
credential.create: Save a key or token for an integration.
credential.list: List the saved keys and tokens.
credential.remove: Forget a saved key or token.
credential.update: Change the label of a saved credential.
debug.heapDump: Write a snapshot of the server's memory to a file on its machine.
debug.location.evict: Unload one project folder from the server's memory.
debug.location.list: List the project folders that the server has loaded.
event.subscribe: Follow the events of all projects. Missed events are not sent again.
experimental.artifacts.create: Publish an artifact through a provider.
experimental.artifacts.delete: Remove a published artifact.
experimental.artifacts.get: Read the record of one artifact.
experimental.artifacts.list: List the artifacts of a project or a session.
experimental.artifacts.providers: List the services that can hold artifacts.
experimental.artifacts.update: Change an artifact or its content.
experimental.artifacts.view: Download one file of an artifact.
experimental.config.update: Change the user's global settings.
experimental.fs.unwatch: Stop the events about changes to some files.
experimental.fs.watch: Ask for events when some files change.
experimental.fs.write: Upload bytes to a file on the server, which may lie outside the project.
experimental.generate.decisions: Have a model answer typed questions, outside any session.
experimental.generate.image: Have a model make images, outside any session.
experimental.generate.text: Have a model write text, outside any session.
experimental.generate.textLegacy: Have a model write text, through the older route.
experimental.integration.wellknown.add: Add an integration that another host describes.
experimental.mcp.add: Add an MCP server to this project until the server stops.
experimental.mcp.client: Give the address on which a client can serve MCP tools to the agent.
experimental.mcp.client.token: Get a ticket for the WebSocket of a client's MCP tools.
experimental.mcp.connect: Connect to one of the project's MCP servers.
experimental.mcp.disconnect: Close the connection to an MCP server, and keep its entry.
experimental.mcp.remove: Take an MCP server out of this project.
experimental.media.get: Download a stored image or other file by its hash.
experimental.migration.v1.status: Report how far the import of OpenCode 1's data has come.
experimental.persistentPty.connect: Give the address of a lasting terminal's input and output.
experimental.persistentPty.connectToken: Get a ticket for the WebSocket of a lasting terminal.
experimental.persistentPty.create: Start a terminal that belongs to a session and can outlast the server.
experimental.persistentPty.get: Read the state of a lasting terminal.
experimental.persistentPty.handoff: Prepare to pass the lasting terminals to another server process.
experimental.persistentPty.list: List a session's lasting terminals.
experimental.persistentPty.read: Read the last lines of a session's terminal.
experimental.persistentPty.remove: End a lasting terminal.
experimental.persistentPty.shutdown: End the process that holds the lasting terminals.
experimental.persistentPty.snapshot: Read what a lasting terminal shows now.
experimental.persistentPty.update: Change the size of a lasting terminal.
experimental.schedule.create: Have the server prompt a session later, once or repeatedly.
experimental.schedule.delete: Remove a schedule.
experimental.schedule.get: Read one schedule.
experimental.schedule.list: List a session's schedules.
experimental.schedule.pause: Keep a schedule from running until it is resumed.
experimental.schedule.resume: Let a paused schedule run again.
experimental.session.export: Read a session with all its messages, in the form that the import takes.
experimental.session.import: Make a session from an exported one.
experimental.session.instructions.entry.list: List the instructions that were added to a session.
experimental.session.instructions.entry.put: Add an instruction to a session under a key, or replace it.
experimental.session.instructions.entry.remove: Take an added instruction out of a session.
experimental.session.log: Read a session's stored events. With `follow=True`, the stream stays open.
experimental.session.skill: Load a skill into a session.
experimental.session.stats: Add up the tokens, cost and tool calls of sessions.
experimental.session.wait: Return when a session has nothing left to run.
experimental.usage.limits: Read the quotas and budgets that providers report.
experimental.voice.models: List the models that can hold a spoken conversation.
experimental.voice.session: Start a spoken conversation with a model.
form.list: List the open questions of all sessions in this project.
fs.find: Find the project's files and folders by name.
fs.list: List what a folder holds.
fs.read: Download the exact bytes of a file in the project.
integration.command.cancel: Give up a sign-in that runs a command.
integration.command.connect: Start a sign-in that runs a command.
integration.command.status: Report how a sign-in that runs a command is going.
integration.connect.external: Use credentials that another program manages.
integration.connect.key: Sign in to an integration with an API key.
integration.get: Read one integration, with its ways to sign in.
integration.list: List the services that the server can sign in to.
integration.oauth.cancel: Give up an OAuth sign-in.
integration.oauth.complete: Finish an OAuth sign-in with its code.
integration.oauth.connect: Start an OAuth sign-in.
integration.oauth.status: Report how an OAuth sign-in is going.
location.get: Read which folder and project a directory stands for.
location.reload: Load the settings of all open project folders again.
mcp.list: List the project's MCP servers, and whether each is connected.
mcp.resource.catalog: List the resources that the connected MCP servers offer.
model.default: Read the model that a session gets when it names none. The reply can hold API keys.
model.list: List the usable models, with their limits and prices. The reply can hold API keys.
permission.request.list: List the open approvals of all sessions in this project.
permission.saved.list: List the approvals that were saved with `always`.
permission.saved.remove: Forget a saved approval.
permission.saved.update: Change a saved approval.
plugin.check: Look for newer releases of the installed plugins.
plugin.gui: Read the code that a plugin adds to the graphical app.
plugin.list: List the plugins, and whether each has loaded.
plugin.update: Install newer releases of plugins.
project.list: List the projects that the server knows.
project.update: Change a project's name, icon or commands.
provider.get: Read one model provider. The reply can hold API keys.
provider.list: List the model providers. The reply can hold API keys.
pty.connect: Give the address of a terminal's input and output.
pty.connect.token: Get a ticket for the WebSocket of a terminal.
pty.create: Start a program in a new terminal.
pty.get: Read the state of a terminal.
pty.list: List this project's terminals.
pty.remove: End a terminal and its program.
pty.update: Change the title or size of a terminal.
reference.list: List the other folders and repositories that this project refers to.
rpc.call: Call a method that a plugin provides.
server.connect: Trade a pairing code for access to the server.
server.info: Read the server's version, process id and addresses.
server.pair: Make a code with which another device can get access.
session.active: List the sessions that are running now.
session.background: Let a session's running tools go on in the background.
session.command: Run a slash command in a session.
session.compact: Ask for a session's history to be summarised.
session.context: List the messages that the model still sees.
session.create: Make a session. Without `location` or `parent_id`, it is in the client's directory.
session.diff: Read the changes that a session made to files.
session.environment: Set the environment variables of a session's commands.
session.fork: Copy a session, or its start, into a new one.
session.form.cancel: Decline a question. With `message`, the turn goes on.
session.form.create: Put a question to the user of a session.
session.form.get: Read a question, and its answer if it has one.
session.form.list: List a session's open questions.
session.form.reply: Answer a question.
session.generate: Have the model answer from a session's history, without adding to it.
session.get: Read one session.
session.inbox.cancel: Withdraw a prompt that is still waiting.
session.inbox.list: List the prompts that wait to enter a session.
session.inbox.update: Change when a waiting prompt is delivered.
session.interrupt: Stop a session's running turn.
session.list: List sessions, newest first. It covers all projects unless `directory` is given.
session.message.get: Read one message.
session.message.list: List a session's messages, newest first.
session.move: Move a session to another folder.
session.permission.create: Ask for an approval in a session's name.
session.permission.get: Read one open approval.
session.permission.list: List a session's open approvals.
session.permission.reply: Approve or reject a request.
session.prompt: Send a prompt. The call returns at once, before the answer.
session.remove: Delete a session and its sub-agents' sessions.
session.revert.clear: Undo a staged revert.
session.revert.commit: Make a staged revert final.
session.revert.stage: Take a session back to an earlier message, in a way that can still be undone.
session.shell: Run a command, and add its output to a session.
session.switchAgent: Choose the agent for a session's later turns.
session.switchModel: Choose the model for a session's later turns.
session.synthetic: Add text to a session that does not come from the user.
session.update: Change a session's title, metadata or rules, or archive it.
session.view: Record that the user has seen a session's last turn.
shell.create: Start a command in the background.
shell.get: Read the state of a command.
shell.list: List the commands that are running in this project.
shell.output: Read a command's output from a position.
shell.remove: End a command, and drop its output.
skill.list: List the skills that agents can load in this project.
vcs.base: Find the branch against which this one would be reviewed.
vcs.branch.list: List the repository's branches.
vcs.diff: Read the repository's changes as patches.
vcs.get: Read the current and the default branch.
vcs.init: Make the project a repository.
vcs.status: List the files that have uncommitted changes.
websearch.providers: List the services that can search the web.
websearch.query: Search the web.
worktree.create: Make another checkout of a project.
worktree.list: List a project's checkouts.
worktree.refresh: Look again for a project's checkouts.
worktree.remove: Delete one of a project's checkouts.
