# The shapes of OpenCode's events, which its document gives only as strings. The names and types are those that its
# JavaScript client declares, and the contract tests compare them with the events of a real server.
#
# A type is `string`, `number`, `boolean`, `object` or `any`; the name of a schema of the document or of `shared`;
# `[type]` for a list; `{enum: [...]}`; `{const: ...}`; `{anyOf: [type, ...]}`; or a mapping of fields.
# A field that ends in `?` is optional.

shared:
  EventLocation:
    directory: string
    workspaceID?: string
  EventSequence:
    aggregateID: string
    seq: number
    version: number
  InboxItem:
    anyOf:
      - {type: {const: user}, payload: Session.Inbox.UserPayload, delivery: Session.Inbox.Delivery}
      - {type: {const: synthetic}, payload: Session.Inbox.SyntheticPayload, delivery: Session.Inbox.Delivery}
      - {type: {const: compaction}, payload: Session.Inbox.CompactionPayload, delivery: Session.Inbox.Delivery}
      - {type: {const: move}, payload: Session.Inbox.MovePayload, delivery: Session.Inbox.Delivery}
  SessionStatus:
    anyOf:
      - type: {const: idle}
      - type: {const: busy}
      - type: {const: retry}
        attempt: number
        message: string
        next: number
        action?: object

# The fields that every event has beside `type` and `data`.
envelope:
  id: string
  created: number
  metadata?: object
  location?: EventLocation

# These frames have no envelope of that kind, so all their fields are given.
greeting:
  type: {const: server.connected}
  id: string
  data: object
  metadata?: object
  location?: EventLocation
end_of_log:
  type: {const: log.synced}
  aggregateID: string
  seq?: number

# The `data` of each event that also has `durable`, its position among the events of its session or project.
durable:
  session.created:
    sessionID: string
    projectID: string
    location: EventLocation
    subpath?: string
    parentID?: string
    slug: string
    title?: string
    agent?: string
    model?: Model.Ref
    metadata?: Session.Metadata
    permissions?: [Permission.Rule]
    version: string
  session.agent.selected:
    sessionID: string
    agent: string
    previous?: string
  session.model.selected:
    sessionID: string
    model: Model.Ref
    previous?: Model.Ref
  session.moved:
    sessionID: string
    location: EventLocation
    projectID: string
    subpath?: string
  session.renamed:
    sessionID: string
    title: string
  session.metadata.updated:
    sessionID: string
    metadata: Session.Metadata
  session.permissions:
    sessionID: string
    permissions: [Permission.Rule]
  session.viewed:
    sessionID: string
    idle: number
  session.archived:
    sessionID: string
  session.unarchived:
    sessionID: string
  session.deleted:
    sessionID: string
  session.forked:
    sessionID: string
    parentID: string
    boundary: Session.ForkBoundary
    instructions?: object
    instructionEntries?: [{key: string, value: any, removed: boolean}]
  session.inbox.delivered:
    sessionID: string
    inboxID: string
  session.inbox.enqueued:
    sessionID: string
    inboxID: string
    item: InboxItem
  session.inbox.cancelled:
    sessionID: string
    inboxID: string
  session.inbox.delivery.changed:
    sessionID: string
    inboxID: string
    delivery: Session.Inbox.Delivery
  session.execution.started:
    sessionID: string
  session.execution.succeeded:
    sessionID: string
  session.execution.failed:
    sessionID: string
    error: Session.StructuredError
  session.execution.interrupted:
    sessionID: string
    reason: {enum: [user, shutdown, superseded, inactivity]}
  session.instructions.updated:
    sessionID: string
    delta: object
    text?: string
  session.synthetic:
    sessionID: string
    text: string
    description?: string
    metadata?: object
  session.skill.activated:
    sessionID: string
    id: string
    name: string
    text: string
  session.shell.started:
    sessionID: string
    shell: Shell.Info
  session.shell.ended:
    sessionID: string
    shell: Shell.Info
    output: {output: string, cursor: number, size: number, truncated: boolean}
  session.step.started:
    sessionID: string
    assistantMessageID: string
    agent: string
    model: Model.Ref
    snapshot?: string
    started: number
  session.step.streamed:
    sessionID: string
    assistantMessageID: string
  session.step.ended:
    sessionID: string
    assistantMessageID: string
    finish: {enum: [stop, length, tool-calls, content-filter, error, unknown]}
    rawFinish?: string
    native?: Session.Message.Native
    cost: number
    tokens: TokenUsage.Info
    snapshot?: string
    files?: [string]
  session.step.failed:
    sessionID: string
    assistantMessageID: string
    error: Session.StructuredError
    finish?: {const: content-filter}
    rawFinish?: string
    native?: Session.Message.Native
    cost?: number
    tokens?: TokenUsage.Info
    snapshot?: string
    files?: [string]
  session.text.started:
    sessionID: string
    assistantMessageID: string
    ordinal: number
  session.text.ended:
    sessionID: string
    assistantMessageID: string
    ordinal: number
    text: string
    native?: Session.Message.Native
  session.reasoning.started:
    sessionID: string
    assistantMessageID: string
    ordinal: number
    native?: Session.Message.Native
  session.reasoning.ended:
    sessionID: string
    assistantMessageID: string
    ordinal: number
    text: string
    native?: Session.Message.Native
  session.tool.input.started:
    sessionID: string
    assistantMessageID: string
    id: string
    name: string
  session.tool.input.ended:
    sessionID: string
    assistantMessageID: string
    id: string
    text: string
  session.tool.called:
    sessionID: string
    assistantMessageID: string
    id: string
    input: object
    executed: boolean
    native?: Session.Message.Native
  session.tool.success:
    sessionID: string
    assistantMessageID: string
    id: string
    content: [Tool.Content]
    metadata?: object
    executed: boolean
    native?: Session.Message.Native
  session.tool.failed:
    sessionID: string
    assistantMessageID: string
    id: string
    error: Session.StructuredError
    content?: [Tool.Content]
    metadata?: object
    executed: boolean
    native?: Session.Message.Native
  session.retry.scheduled:
    sessionID: string
    assistantMessageID: string
    attempt: number
    at: number
    error: Session.StructuredError
  session.compaction.started:
    sessionID: string
    reason: {enum: [auto, manual]}
    inputID?: string
  session.compaction.ended:
    sessionID: string
    reason: {enum: [auto, manual]}
    model?: Model.Ref
    native?: Session.Message.Native
    text: string
    cost?: number
    tokens?: TokenUsage.Info
  session.compaction.failed:
    sessionID: string
    reason: {enum: [auto, manual]}
    error: Session.StructuredError
    inputID?: string
    cost?: number
    tokens?: TokenUsage.Info
  session.revert.staged:
    sessionID: string
    revert: Session.Revert
  session.revert.cleared:
    sessionID: string
  session.revert.committed:
    sessionID: string
    to: string
  worktree.resolved:
    projectID: string
    directory: string
    previous: string
    adopted?: [string]

# The `data` of the durable events that only a session's log holds.
log_only:
  session.usage.recorded:
    sessionID: string
    source: {enum: [title, compaction, generate]}
    cost: number
    tokens: TokenUsage.Info
  session.message.content.updated:
    sessionID: string
    messageID: string
    content: [{anyOf: [Session.Message.Assistant.Text, Session.Message.Assistant.Reasoning, Session.Message.Assistant.Tool]}]

# The `data` of all other events.
transient:
  location.shutdown: object
  models-dev.refreshed: object
  credential.updated:
    integrationID: string
    credentialID: string
  credential.switched:
    integrationID: string
    credentialID: {anyOf: [string, "null"]}
  integration.updated: object
  provider.updated: object
  model.updated: object
  agent.updated: object
  session.usage.updated:
    sessionID: string
    cost: number
    tokens: TokenUsage.Info
  session.text.delta:
    sessionID: string
    assistantMessageID: string
    ordinal: number
    delta: string
  session.reasoning.delta:
    sessionID: string
    assistantMessageID: string
    ordinal: number
    delta: string
  session.tool.input.delta:
    sessionID: string
    assistantMessageID: string
    id: string
    delta: string
  session.tool.progress:
    sessionID: string
    assistantMessageID: string
    id: string
    metadata: object
  session.compaction.delta:
    sessionID: string
    text: string
  filesystem.changed:
    file: string
    event: {enum: [add, change, unlink]}
  reference.updated: object
  permission.asked: Permission.Request
  permission.replied:
    sessionID: string
    requestID: string
    reply: Permission.Reply
  plugin.updated: object
  project.updated: Project
  worktree.updated:
    projectID: string
  command.updated: object
  config.updated: object
  skill.updated: object
  pty.created:
    info: Pty
  pty.updated:
    info: Pty
  pty.exited:
    id: string
    exitCode: number
  pty.deleted:
    id: string
  persistent-pty.added:
    sessionID: string
    terminal: PersistentPty.Info
  persistent-pty.removed:
    sessionID: string
    ptyID: string
  persistent-pty.updated:
    sessionID: string
    terminal: PersistentPty.Info
  shell.created:
    info: Shell.Info
  shell.exited:
    id: string
    exit?: number
    status: {enum: [running, exited, timeout, killed]}
  shell.deleted:
    id: string
  form.created:
    form: Form.Info
  form.replied:
    id: string
    sessionID: string
    answer: Form.Answer
  form.cancelled:
    id: string
    sessionID: string
  websearch.updated: object
  artifact.updated: object
  session.status:
    sessionID: string
    status: SessionStatus
  session.idle:
    sessionID: string
  tui.prompt.append:
    text: string
  tui.command.execute:
    command: string
  tui.toast.show:
    title?: string
    message: string
    variant: {enum: [info, success, warning, error]}
    duration?: number
  tui.session.select:
    sessionID: string
  installation.updated:
    version: string
  installation.update-available:
    version: string
  vcs.branch.updated:
    branch?: string
  mcp.status.changed:
    server: string
  mcp.resources.changed:
    server: string
