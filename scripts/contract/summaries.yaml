# One line for each operation. It becomes the docstring of the generated method.
app.agents: List the agents that a prompt can name.
app.log: Add your own entries to the server's log.
app.skills: List the skills that agents can load in this project.
attachment.create: Upload bytes to the project, and get the URL that refers to them.
attachment.createDirectoryReference: Make an attachment that points to a folder on the server, without copying it.
attachment.get: Download an attachment's bytes.
auth.remove: Forget the key or token saved for a provider.
auth.set: Save a provider's key or token on the server.
browserPreview.captureTaskTarget: Take screenshots of a task's preview page at the given viewports.
browserPreview.compareTaskTargetRegions: Compare areas of a task's preview page with their reference images.
browserPreview.readTaskEvidence: Read the record of one preview capture or comparison.
browserPreview.readTaskEvidenceArtifact: Download one PNG that a region comparison produced.
browserPreview.readTaskEvidenceCapture: Download the screenshot of a preview capture, as PNG.
browserPreview.selectTaskTarget: Choose which page a task previews, by saved id or by URL.
browserPreview.taskTarget: Show which page a task previews, and the other candidates.
channel.attachment.create: Upload a file for a chat platform, and get a public link that expires.
channel.attachment.get: Download a chat platform's file, given the signature from its link.
channel.list: List the chat platforms, with the settings and state of each.
channel.message: Hand the server a message from a chat platform; it may start a task.
channel.runtime: Show whether the chat platform bridge runs, with its recent log.
channel.runtime.restart: Stop and start the chat platform bridge, so that new settings apply.
chat.capability.get: Show the tools, skills and MCP servers that the chat agent has.
chat.capability.update: Give the chat agent a skill or MCP server, or take one away.
coding.chat.session.abort: Interrupt the turn that a chat session is running.
coding.chat.session.create: Open a session for the chat agent; talk to it with session.prompt.
coding.chat.session.delete: Erase a chat session with its messages.
coding.chat.session.get: Look up one chat session.
coding.chat.session.selection.update: Set which task a chat session is about.
coding.chat.session.setArchived: Archive a chat session, which interrupts it, or bring it back.
coding.chat.session.update: Change a chat session's title.
coding.chat.sessions.list: Fetch a page of the project's chat sessions.
coding.cli.open: Launch a coding CLI in a terminal window on the server's desktop.
coding.cli.profiles: List the coding CLIs found on the server's machine.
coding.work.session.abort: Interrupt the turn that a work session is running.
coding.work.session.create: Open a session for the work agent; talk to it with session.prompt.
coding.work.session.delete: Erase a work session with its messages.
coding.work.session.get: Look up one work session.
coding.work.session.selection.update: Set which task a work session is about.
coding.work.session.setArchived: Archive a work session, which interrupts it, or bring it back.
coding.work.session.update: Change a work session's title.
coding.work.sessions.list: Fetch a page of the project's work sessions.
command.list: List the slash commands that session.command can run.
computer.return: Give control of a desktop back to the agent.
computer.status: Show whether the agent or the user controls a desktop.
computer.takeover: Take control of a desktop from the agent, leaving it open.
config.get: Read the settings in force for the project; API keys come back unmasked.
config.prompt: List the prompts that config can replace, with their default and current text.
config.providers: List the providers that are set up, and each one's default model.
config.proxy.test: Try proxy settings with one outgoing request, without saving them.
config.update: Merge changes into the project's config file; a null removes a key.
event.subscribe: Stream every event of one project; those missed in a gap are not replayed.
experimental.eventschedule.create: Have a prompt run whenever a matching event occurs.
experimental.eventschedule.delete: Remove a prompt that waits for events.
experimental.eventschedule.list: List the prompts that wait for events.
experimental.memory.get: Read the notes that the server keeps for one session.
experimental.projectMemory.acknowledgeNotice: Mark a notice about the project's memory as seen.
experimental.projectMemory.get: Read what the server remembers about the project.
experimental.projectMemory.organize: Have a model fold pending notes into the project's memory.
experimental.resource.list: List the resources that connected MCP servers offer.
experimental.taskplan.list: Read the steps of a session's plan, with the progress of each.
experimental.workspace.create: Add a workspace to the project, under an id of your choice.
experimental.workspace.list: Show the project's workspaces and their branches.
experimental.workspace.remove: Delete one of the project's workspaces.
expertSquad.catalog: Show the squad in force for the project or a session, with its agents and skills.
expertSquad.configuration.get: Read a squad's settings; secrets are withheld.
expertSquad.configuration.update: Set or clear a squad's settings for this user.
expertSquad.diagnostics: Fetch a page of the problems found while loading squads.
expertSquad.evolutionAuthorization: Record the user's consent to change a squad's revision; this wakes the task.
expertSquad.evolutionHistory: Fetch a page of the past attempts to improve a squad.
expertSquad.evolutionHistoryDetail: Read one attempt to improve a squad, with its candidates and scores.
expertSquad.evolutionMutation: Switch a squad to a new or earlier revision that the user has authorized.
expertSquad.export: Pack an installed squad as a ZIP, returned in base64.
expertSquad.importExactFile: Install a squad from a ZIP, provided it has the expected id, version and digest.
expertSquad.importFile: Install a squad from a base64 ZIP; replacing one needs its current digest.
expertSquad.importFolder: Install a squad from a folder on the server; replacing one needs its digest.
expertSquad.inspect: Read when to choose a squad, with a page of its workflows.
expertSquad.installPayload: Install one squad that ships with the server, unless it is already there.
expertSquad.inventoryStatus: Count the installed squads and their problems.
expertSquad.market: Fetch a page of the squads that ship with the server.
expertSquad.marketDetail: Describe one squad that ships with the server, and where it is installed.
expertSquad.multicaPreview: Show what importing a Multica squad would give, changing nothing.
expertSquad.multicaSquads: List the squads in the Multica account that the server's machine is set up for.
expertSquad.releasePayload: Install the server's bundled squads in the project, skipping any it has.
expertSquad.search: Fetch a page of the squads that match a query.
expertSquad.settingsDetail: Read an installed squad's README, selector text and manifest.
expertSquad.uninstall: Delete an installed squad; whatever used it falls back to the base squad.
expertSquad.update: Replace an installed squad with the bundled or the update server's version.
expertSquad.validateFolder: Check a squad's folder on the server's disk, and install nothing.
export.session: Fetch a session and its messages in one reply.
file.copy: Duplicate a file or folder; fails if the destination exists.
file.create: Make a text file or a folder; its parent must exist, and it must not.
file.delete: Remove a file, or a folder with everything in it.
file.list: List one level of a folder in the project.
file.move: Give a file or folder a new path; fails if that path exists.
file.read: Fetch a file's text, or an image in base64; other binaries come back empty.
file.readSource: Fetch a cited file by its absolute path, even from outside the project.
file.status: List the files that git sees as changed, with line counts.
file.upload: Add files of up to about 3.9 MiB each to a folder; fails if one exists.
file.write: Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision.
find.files: Find paths by name; gives at most 200.
find.symbols: Look up code symbols; on OpenCorvus the list is always empty.
find.text: Find lines that match a regular expression; gives at most 10 for each file.
formatter.status: List the code formatters, and whether each is on.
gateway.capabilities: List the actions that gateway.control.action accepts.
gateway.channel.message: Hand the gateway a message from the named chat platform; it may start a task.
gateway.control.action: Carry out one gateway action directly, with no model involved.
gateway.control.message: Give the server an instruction in plain language, for a model to act on.
gateway.stats: Get an overview of the project, its tasks and its chat platforms.
global.agents.list: List the agents as the user's settings define them, outside any project.
global.automations.create: Schedule a prompt to run by a recurrence rule.
global.automations.delete: Remove a scheduled prompt.
global.automations.list: Show every scheduled prompt, with its last and next run.
global.automations.run: Fire a scheduled prompt at once, outside its schedule.
global.automations.runs: Show a scheduled prompt's past runs and how they ended.
global.automations.update: Edit, pause or resume a scheduled prompt.
global.chat.create: Open a chat session in a new, unnamed project.
global.composerExpertSquads: Fetch a page of the squads that are usable outside any project.
global.composerReferences: List the skills and squads that a prompt can mention outside any project.
global.config.get: Read the user's settings, which all projects share.
global.config.update: Change the user's settings, which all projects share.
global.db.mysql.export: Dump the server's database as JSON, with MySQL statements for its tables.
global.db.mysql.import: Replace the server's whole database with a dump; its present data is lost.
global.db.mysql.schema: Describe the server's tables as MySQL statements.
global.dispose: Unload every open project from the server's memory.
global.event: Stream the events of all projects; those missed in a gap are not replayed.
global.health: Check that the server is up, and learn its version.
global.projects.anonymous: Make an unnamed git project in the server's data folder.
global.projects.discover: List known projects, and those in or just below the server's start folder.
global.providers.account.usage: Ask a provider how much of the account is used, outside any project.
global.providers.auth: List the ways to sign in to each provider, outside any project.
global.providers.auth.execute: Sign in to a provider with the given answers, outside any project.
global.providers.auth.prompts: List what a sign-in method needs to ask, outside any project.
global.providers.discover.models: Ask an OpenAI-compatible URL which models it has, outside any project.
global.providers.list: List providers and their models, outside any project.
global.providers.models.refresh: Ask the user's providers again which models they have, outside any project.
global.providers.oauth.authorize: Get the URL that begins a provider's OAuth sign-in, outside any project.
global.providers.oauth.callback: Finish a provider's OAuth sign-in, outside any project.
global.providers.refresh: Download the catalog of providers again, outside any project.
global.providers.remove: Take a provider out of the user's settings, and forget its key.
global.providers.test: Send a provider one small, real request, outside any project.
global.skill.install: Add skills from a git repository or URL, outside any project.
global.skill.market: List places to get skills from, outside any project.
global.usage: Total the tokens and cost of all projects for a period; may contact providers.
global.work.create: Open a work session in a new, unnamed project.
goal.delete: Take a goal out of its task.
goal.updateTitle: Rename one of a task's goals.
instance.dispose: Unload this project from the server's memory; the next request loads it again.
interaction.reject: Decline a task's question or approval request.
interaction.reply: Answer a task's question or approval request; a second answer is a 404.
interactiveArtifact.eventsMcpApp: Stream the changes that concern an artifact's MCP app.
interactiveArtifact.readSessionArtifact: Fetch an interactive artifact that a session produced.
interactiveArtifact.requestMcpApp: Send a request to the MCP server behind an artifact.
log.export: Download all of the server's logs as a ZIP.
log.files: Show which log files the server has, and which one is in use.
log.read: Fetch the end of a log file, chosen by name.
log.tail: Fetch the end of the log file that is in use.
lsp.status: List running language servers; on OpenCorvus the list is always empty.
mailbox.acknowledge: Mark a notification as read, archived or restored.
mailbox.delete: Remove a notification for good; its task is untouched.
mailbox.deleteMany: Remove several notifications for good; their tasks are untouched.
mailbox.list: Fetch a page of notifications from all projects.
mailbox.readAll: Mark every notification as read, in all projects.
mcp.add: Register an MCP server; OpenCorvus saves it, headers too, in the project's config.
mcp.auth.authenticate: Sign in to an MCP server in the server's browser; blocks until that is done.
mcp.auth.callback: Finish signing in to an MCP server, with the code that it sent back.
mcp.auth.remove: Sign out of an MCP server.
mcp.auth.start: Get the URL at which to sign in to an MCP server.
mcp.connect: Open the connection to a registered MCP server, even a disabled one.
mcp.disconnect: Close the connection to an MCP server, which stays registered.
mcp.project.status: Show the connection state of the MCP servers in the project's own config.
mcp.remove: Take MCP servers out of the project's config; refused while an agent has them.
mcp.status: Show each MCP server's connection state, with the reason for a failure.
mission.abort: Interrupt a mission's agent.
mission.activityCursor: Get a marker that changes whenever a mission or its tasks do; good for polling.
mission.createDraft: Save a mission without starting it; mission.dispatch starts it.
mission.delete: Delete a mission; on OpenCorvus 0.0.49 the mission and work lists then give 404.
mission.dispatch: Start a drafted mission; a second call is a 400.
mission.list: Fetch a page of missions from all projects; directory only filters.
mission.projectArchive: Download a mission's project files and work record as a ZIP.
mission.rename: Change a mission's title.
mission.setArchived: Archive a mission, which interrupts it, or bring it back.
mission.status: Show whether a mission is running, and how each of its tasks stands.
mission.wake: Send a mission a message, or start a new mission if none is named.
missionSkill.catalog: List the skills that missions can use.
missionSkill.directory: Make the folder that holds mission skills, and get its path.
missionSkill.settings: List mission skills with the folders that they come from.
panel.capabilities: List the actions that a user interface may ask for, with their inputs.
panel.knowledge.memory.delete: Make the project forget one saved memory.
panel.knowledge.memory.get: Read one saved memory in full.
panel.knowledge.memory.list: Show the project's saved memories, without their text.
panel.knowledge.memory.search: Find passages in the project's saved memories.
panel.message: Give the control agent an instruction, and wait for the outcome.
panel.message.stream: Give the control agent an instruction, and stream its progress.
part.delete: Erase one part of a stored message; OpenCorvus 0.0.49 refuses with a 500.
part.update: Overwrite one part of a stored message.
path.get: Show the server's folders for the project, its config and its state.
permission.grants: Show the standing approvals that are in force.
permission.history: Show past approval requests and what became of them.
permission.list: Show unanswered approval requests, also those left by an aborted turn.
permission.reply: Allow or deny an approval request; the decision must be among its choices.
permission.revoke: Withdraw a standing approval.
project.current: Describe the project that the directory belongs to.
project.current.cleanupCandidates: List leftover worktrees that could be removed, changing nothing.
project.current.delete: Erase the server's records of the project, tasks included; source files stay.
project.current.initGit: Make the project's folder a git repository, if it is not one.
project.current.promoteAnonymous: Give an unnamed project a name and a new folder, keeping its history.
project.current.update: Change the project's display name; it waits for running turns, and holds up other calls.
project.current.worktrees: Show the project's git worktrees, and whether each can be removed.
project.current.worktrees.delete: Delete one of the project's git worktrees from disk.
project.list: Show every project that the server knows.
project.update: Change a project's name, icon or start command.
provider.account.usage: Ask a provider how much of the account is used.
provider.auth: List the ways to sign in to each provider.
provider.auth.execute: Sign in to a provider with the answers to its prompts.
provider.auth.prompts: List what a provider's sign-in method needs to ask.
provider.discover.models: Ask an OpenAI-compatible URL which models it has.
provider.list: List providers and their models, and which ones are ready to use.
provider.models.refresh: Ask the project's providers again which models they have.
provider.oauth.authorize: Get the URL that begins a provider's OAuth sign-in.
provider.oauth.callback: Finish a provider's OAuth sign-in.
provider.refresh: Download the catalog of providers again.
provider.remove: Take a provider out of the project's config, and forget its key.
provider.test: Send a provider one small, real request, to see whether it works.
pty.create: Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux.
pty.get: Look up one terminal's process and state.
pty.input: Type text into a terminal.
pty.list: Show the project's open terminals.
pty.output: Stream what a terminal prints; a cursor of -1 skips what came before.
pty.remove: Close a terminal and end its process.
pty.update: Resize or rename a terminal.
question.list: Show the agents' unanswered questions, also those left by an aborted turn.
question.reject: Decline to answer an agent's question.
question.reply: Answer an agent, with one list for each question; answers are not validated.
quicknote.create: Save a piece of text as a note.
server.restart: Replace the server's process with a fresh one.
server.shutdown: Stop the server, and with it all running work.
session.abort: Interrupt a session's turn; its open approvals and questions stay listed.
session.children: List a session's sub-agent sessions and, on OpenCorvus, its forks.
session.command: Run a slash command; blocks, and runs shell snippets found in the arguments.
session.config.get: Read the settings in force for a session, and where each comes from.
session.config.update: Override the model or prompts for one session.
session.conversation: Fetch the newest stretch of a session's transcript, children included.
session.conversation.history: Fetch an earlier page of a session's transcript, children included.
session.create: Open a session; give it a title, or its first prompt hangs on OpenCorvus.
session.delete: Erase a session and its children, which on OpenCorvus include its forks.
session.deleteMessage: Erase one message, but not its changes to files; OpenCorvus 0.0.49 refuses with a 500.
session.diff: Show what one prompt changed in the project's files.
session.events: Stream one session's events, without todo updates or its children's events.
session.fork: Copy a session, or its messages before a given one; permission rules are lost.
session.get: Look up one session.
session.init: Have the agent write the project's AGENTS.md; blocks until the turn ends.
session.list: List the project's newest sessions, at most 200; session.list_global can page.
session.listGlobal: Fetch a page of sessions from all projects.
session.message: Fetch one message with its parts.
session.messages: Fetch a session's messages, oldest first; a limit keeps the newest.
session.prompt: Send a prompt; blocks until the turn ends, and returns only its last message.
session.shell: Run a shell command on the server and record it in a session; blocks until done.
session.status: Show which sessions are at work.
session.summarize: Have a model compact a session's history; blocks until done.
session.todo: Read the agent's todo list for a session.
session.trace: Read the debug trace of a task's session; any other session is a 404.
session.turnArtifacts: List what a mission's tasks produced, turn by turn.
session.update: Rename, archive or unarchive a session.
skill.directories: Show the folders in which the server keeps skills.
skill.importFile: Add a skill to the project from a SKILL.md, a set of files or a ZIP.
skill.install: Add skills for this user from a path, URL or git repository.
skill.installed: List skills with where each came from and whether it is allowed.
skill.issues: List the problems found while loading skills.
skill.market: List places to get skills from.
skill.mounts: Show which agent has which skills.
skill.policy: Allow or forbid a skill in all projects.
skill.remove: Drop a source of skills, and delete the copy that the server downloaded.
skill.setMountOverride: Turn a skill on or off for one agent of a squad, or undo that choice.
skill.update: Replace a skill with the bundled or the update server's version.
task.bindings: List the chat platform threads that are linked to a task.
task.board: Fetch a task with its goals, interactions and artifacts.
task.brief: Read a text summary of a task and its goals.
task.buildObservationContent: Download part of a file as it was before or after a task's build step.
task.cancel: Ask a task to stop; returns before it has, and fails on a completed task.
task.clearRewindCursor: Undo task.rewind, so that the whole conversation shows again.
task.conversation: Fetch a task's board with the newest stretch of its transcript.
task.conversation.events: Fetch a page of a task's stored events.
task.conversation.history: Fetch an earlier page of a task's transcript.
task.conversation.session: Fetch the transcript of one of a task's agents.
task.create: Start a task, which commits pending changes; blocks until its first turn ends.
task.debug.taskRootIngresses: Show the inputs delivered to a task's orchestrator, for debugging.
task.delete: Remove a task from the project.
task.events: Stream a task's events, old ones first; it stays open after the task ends.
task.get: Look up one task, with its state and outcome.
task.global.create: Start a task in a new project; blocks until its first turn ends.
task.global.list: Fetch a page of tasks from all projects; directory only filters.
task.inject: Send a task plain text; blocks until the orchestrator's turn ends.
task.interactions: List a task's questions and approval requests.
task.list: List the project's tasks, at most 100; task.global_.list can page.
task.message: Send a task a message, reopening it if it has ended; blocks until that turn ends.
task.operatorModelContext: Show which agent and model would answer task.message.
task.progress: Show how far a task's goals have come, and what it waits for.
task.projectArchive: Download a task's project files and work record as a ZIP.
task.readConversationArtifact: Download one chunk of a task's deliverable; advance byte_offset for the rest.
task.rewind: Hide a task's conversation after a given point.
task.session.cancel: Interrupt one of a task's worker agents.
task.session.operatorSteer: Ask the orchestrator to pass guidance to one of a task's workers.
task.setArchived: Archive a task, which cancels it, or bring it back.
task.status: Show whether a task is running; its outcome is in lifecycle_status.
task.trace: Read the debug trace of all of a task's agents.
task.transcript: Fetch the messages of a task's agents.
task.turnArtifacts: List the files that a task delivered; empty until it ends.
task.updateBudget: Change the limits that a task works under.
task.updateTitle: Rename a task.
terminal.open: Launch a terminal window on the server's desktop.
terminal.profiles: List the shells that terminal.open can launch.
tool.ids: List the names of the built-in tools; MCP tools are left out.
tool.list: Describe the built-in tools as a model would see them; MCP tools are left out.
vcs.branches: List the local branches, marking the one that is checked out.
vcs.commit: Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None.
vcs.commitMessage.stream: Have a model draft a commit subject for the pending changes, as a stream.
vcs.diff: Show uncommitted changes, or those since the default branch, as patches.
vcs.get: Show the branch and whether the tree is dirty; the server's own files count.
vcs.push: Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None.
vcs.switchBranch: Check out another local branch, keeping uncommitted changes.
work.capability.get: Show the tools, skills and MCP servers that the work agent has.
work.capability.update: Give the work agent a skill or MCP server, or take one away.
workLedger.events: Stream hints that the list of work or the mailbox has changed.
workLedger.list: Fetch a page of missions and conversations from all projects.
workLedger.listArchived: Fetch a page of archived missions, tasks and conversations.
workLedger.setItemPinned: Keep a mission, task or chat at the top of the work list, or stop doing so.
workLedger.setProjectPinned: Keep a project at the top of the work list, or stop doing so.
worktree.create: Add a git worktree, and run the project's start command in it.
worktree.list: Show the folders of the project's extra worktrees.
worktree.remove: Delete a worktree from disk, and its branch too.
worktree.reset: Put a worktree back to the default branch or base_ref; its changes are lost.
