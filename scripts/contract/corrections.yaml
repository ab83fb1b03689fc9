# Where the contract departs from the upstream document, and why. Corrections apply in order.
#
# Each has a `reason`, a selector and one or more edits. `since` and `until` limit it to a range of server
# versions, both ends included. Within that range, a missing target or an edit that changes nothing fails the import,
# up to the version in `checked`. For a newer one it is listed in the report: deal with the list, then raise `checked`.
#
# Selecting schemas:
#   at: Name/step/...     Name is an upstream schema, `<operationId>:reply` or `<operationId>:body`.
#                         A step is a field, the tag of a union's member, or [] for an array's items.
#   having: [field, ...]  Every object with these fields. Upstream repeats many objects inline.
#   inside: step/...      With `having`: go on from each of those objects.
# Their edits: optional, nullable (field names); fields (adds or replaces); new_fields (only adds);
#   members (adds to a union tagged by `type`); also (another JSON type that the value may have);
#   set (keywords); replace; same_as (an address).
#
# Selecting operations:
#   operations: [id, ...], or "*" narrowed by `except: [id, ...]` and `taking: <parameter, or requestBody>`.
# Their edits: set (keys); parameters (adds); require (a parameter); retype (parameters, from and to);
#   parameter_types (the schemas of parameters, by name);
#   send_default (a parameter whose default the client sends); body (gives an operation that has none these fields);
#   reply (keys of the 2xx response); responses (adds statuses); errors (replaces every 4xx and 5xx response).
#
# `components` is added to the document before any correction.

checked: 0.0.52

components:
  securitySchemes:
    basic:
      type: http
      scheme: basic
      description: Needed once the server has a password.
    bearer:
      type: http
      scheme: bearer
      description: For a gateway in front of the server.
  headers:
    RequestId:
      description: Names this request in the server's log.
      schema: &string {type: string}
  responses:
    Error:
      description: An error. The body can also be plain text, or empty.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ErrorBody"}
        text/plain:
          schema: *string
  schemas:
    ErrorBody:
      type: object
      properties:
        name: *string
        message: *string
        data: {}
        success: &boolean {type: boolean}
        error:
          type: array
          items:
            type: object
            properties:
              code: *string
              message: *string
              path: {type: array, items: {}}

corrections:
  # Security and errors

  - reason: With a password set, every route wants Basic auth, health included. A gateway may want a bearer token.
    operations: "*"
    set:
      security: [{}, {basic: []}, {bearer: []}]

  - reason: Any route can refuse its input or credentials, miss its target, or report a caller's mistake as a 500.
    operations: "*"
    responses: {"400": {}, "401": {}, "404": {}, "500": {}}

  - reason: An oversized body gets an empty 413.
    operations: "*"
    taking: requestBody
    responses: {"413": {}}

  - reason: Either error shape can come with any status, whichever one is declared, so one body describes them all.
    operations: "*"
    errors: {$ref: "#/components/responses/Error"}

  - reason: Replies carry a request id.
    operations: "*"
    reply:
      headers:
        x-opencorvus-request-id: &request-id {$ref: "#/components/headers/RequestId"}

  # The project directory

  - reason: Project routes fail without `directory`. On the four lists left out it is a filter, which no default may fill.
    operations: "*"
    taking: directory
    except: [task.global.list, mission.list, workLedger.list, workLedger.listArchived]
    require: directory
    set: {x-default-directory: true}

  # Inputs that the document lacks

  - reason: The request body is the attachment, and its Content-Type is stored with it.
    operations: attachment.create
    set:
      requestBody:
        required: true
        content: &any-bytes
          "*/*":
            schema: {type: string, format: binary}

  - reason: These parameters replay the stored and the recent live events.
    operations: task.events
    parameters:
      - {name: after, schema: &count {type: integer, minimum: 0}}
      - {name: after_live, schema: *count}
      - {name: after_live_epoch, schema: *count}
      - {name: after_message_watermark, schema: *count}

  - reason: With these two parameters the reply holds only what has changed.
    operations: task.conversation.session
    parameters:
      - {name: after_live_sequence, schema: *count}
      - {name: after_live_epoch, schema: *count}

  - reason: The board takes `sync=0`, and gives 304 when its ETag is sent back.
    operations: task.board
    parameters:
      - {name: sync, schema: {type: integer, enum: [0, 1]}}
      - {name: If-None-Match, in: header, schema: *string}
    responses: {"304": {}}

  - reason: A screenshot can be fetched as a thumbnail.
    operations: attachment.get
    parameters:
      - {name: variant, schema: {type: string, enum: [screenshot-browser-thumbnail]}}

  - reason: A signed link has an expiry `e` and a signature `s`.
    operations: channel.attachment.get
    parameters:
      - {name: e, schema: *string}
      - {name: s, schema: *string}

  - reason: This header is the idempotency key when the body has no `requestID`.
    operations: task.create
    parameters:
      - {name: x-opencorvus-request-id, in: header, schema: *string}

  - reason: The desktop supervisor identifies itself by these headers.
    operations: server.shutdown
    parameters:
      - {name: x-opencorvus-shutdown-source, in: header, schema: *string}
      - {name: x-opencorvus-process-occurrence, in: header, schema: *string}

  - reason: These flags are booleans, which a query spells in lower case.
    operations: "*"
    retype:
      from: {type: string, enum: ["true", "false"]}
      to: *boolean

  # Replies that differ from the document

  - reason: The reply is stored bytes under their own content type, which can even be JSON.
    operations: [attachment.get, channel.attachment.get, task.readConversationArtifact]
    reply: {content: *any-bytes}

  - reason: No body is declared, but `true` is sent.
    operations: [task.delete, task.setArchived, task.updateBudget, task.updateTitle]
    reply:
      content:
        application/json: {schema: *boolean}

  - reason: A shell command's reply is a message with its parts, not a bare message.
    at: session.shell:reply
    same_as: session.command:reply

  - reason: A model from the configuration has no URL.
    at: Model/api
    optional: [url]

  - reason: Only `requested` rows fill these columns.
    at: permission.history:reply/[]
    nullable: [effect_class, fingerprint, message_id, mode, policy_revision, project_id, provider_digest, provider_id,
               provider_kind, scope, scope_version, session_id, summary, tool_call_id, tool_name]

  - reason: A task's control events have no source and ids of their own, and an artifact can be an event's cause.
    having: [event_id, task_id, causation_id]
    optional: [source]
    fields: {event_id: *string, causation_id: *string}

  - reason: "`project.updated` comes without a directory, and so do OpenCode's connected and heartbeat events."
    at: GlobalEvent
    optional: [directory]

  - reason: Like every other event, a global one should answer to `.type`.
    at: GlobalEvent
    set: {x-type-from: payload}

  - reason: Transcripts add these fields to a message, as a prompt's reply does.
    at: [VisibleMessage/user, VisibleMessage/assistant]
    fields:
      agentID: *string
      channel: *string
      originSource: *string
      parentSessionID: *string
      resolvedRole: *string
      sessionAgentID: *string

  - reason: Trace events have a domain.
    at: ["task.trace:reply/events/[]", "session.trace:reply/events/[]"]
    fields: {domain: *string}

  - reason: Most events have an occurrence id.
    having: [type, properties]
    fields: {occurrenceID: *string}

  - reason: This event's properties are the project's configuration, with no session id.
    at: Event.config.changed/properties
    replace: {type: object, additionalProperties: {}}

  - reason: "`running` is a flag, not a second status."
    at: ["channel.runtime:reply", "channel.runtime.restart:reply"]
    fields: {running: *boolean}

  - reason: An event schedule also tells how it has failed.
    at: experimental.eventschedule.list:reply/[]
    fields:
      failureCount: &number {type: number}
      lastError: {anyOf: [*string, {type: "null"}]}

  - reason: A memory names its project.
    at: ["panel.knowledge.memory.list:reply/[]", "panel.knowledge.memory.get:reply/file"]
    fields: {projectId: *string}

  - reason: A search hit has its memory's time.
    at: panel.knowledge.memory.search:reply/[]
    fields: {timeCreated: *number}

  - reason: An agent's activity also lists its sources, such as each file that it read.
    having: [activity, agentID, messageIDs]
    inside: activity/[]
    members:
      - type: object
        required: [id, orderKey, type, sourceId, path, title]
        properties:
          <<: &source {id: *string, orderKey: *string, sourceId: *string, title: *string}
          type: {type: string, const: source-file}
          path: *string
          range: {type: object, required: [startLine, endLine], properties: {startLine: *count, endLine: *count}}
      - type: object
        required: [id, orderKey, type, sourceId, url]
        properties: {<<: *source, type: {type: string, const: source-url}, url: *string}
      - type: object
        required: [id, orderKey, type, sourceId, mediaType, title]
        properties: {<<: *source, type: {type: string, const: source-document}, mediaType: *string, filename: *string}

  - reason: OpenCorvus 0.0.49, which is still supported, does not send an agent's `capability_owner`.
    since: 0.0.52
    having: [capability_owner, skill_mountable]
    optional: [capability_owner]

  # One class for one thing

  - reason: These differ from `Part` only in requiring `orderKey`, which OpenCode does not send.
    at: [VisibleMessagePart, TaskMessageUserPart]
    same_as: Part

  - reason: These are assistant messages, written out again.
    at: ["session.prompt:reply/info", "session.command:reply/info"]
    same_as: VisibleMessage/assistant

  - reason: This is a user message, written out again.
    at: TaskMessageUserInfo
    same_as: VisibleMessage/user

  # What runs need on OpenCode

  - reason: OpenCode's health has no paths.
    at: global.health:reply
    optional: [paths]

  - reason: OpenCode's sessions have no kind.
    at: [Session, GlobalSession]
    optional: [kind]

  - reason: OpenCode's permission rules can also ask.
    having: [permission, pattern, action]
    fields:
      action: {type: string, enum: [allow, ask, deny]}

  - reason: OpenCode's messages have no author or order key.
    at: [VisibleMessage/user, VisibleMessage/assistant]
    optional: [author, orderKey]

  - reason: OpenCode leaves out the total until a step has finished.
    at: TokenUsage
    optional: [total]

  - reason: On OpenCode a pending tool has no time.
    at: ToolStatePending
    optional: [time]

  - reason: On OpenCode a failed tool has an `error` string in place of `failure`.
    at: ToolStateError
    optional: [failure]
    fields: {error: *string}

  - reason: OpenCode's events have no order key.
    at: [Event.message.part.updated/properties, Event.session.error/properties]
    optional: [orderKey]

  - reason: OpenCode's todo event has no time.
    at: Event.todo.updated/properties
    optional: [updatedAt]

  - reason: OpenCode gives a changed file as a patch, not as its text before and after.
    at: FileDiff
    optional: [before, after]
    fields: {patch: *string}

  - reason: OpenCode does these, and then answers with a bare `true`.
    at: ["auth.set:reply", "auth.remove:reply", "provider.oauth.callback:reply", "worktree.remove:reply"]
    also: *boolean

  - reason: OpenCode has no default for `mode`.
    operations: vcs.diff
    send_default: mode

  # What the 0.1 line requires, as read in its source. Arguments are optional, since older servers do not know them.

  - reason: Later servers want a shell command's message id, and OpenCode takes one.
    at: session.shell:body
    new_fields:
      messageID: {type: string, pattern: "^msg.*"}

  - reason: Later servers answer a session's deletion with a report, and older ones with `true`.
    at: session.delete:reply
    also:
      type: object
      required: [ok]
      properties:
        ok: *boolean
        status: *string
        sessionID: *string
        residue:
          type: array
          items: {type: object, properties: {path: *string, message: *string}}

  - reason: On later servers a request id makes a message to a task safe to repeat.
    at: task.message:body
    new_fields: {requestID: *string}

  - reason: Later servers give a file's revision.
    at: FileContent
    new_fields: {revision: *string}

  - reason: Later servers overwrite a file only at the revision that was read.
    at: file.write:body
    new_fields: {expectedRevision: *string}

  - reason: Later servers give a schedule's revision.
    at: &schedules
      ["global.automations.list:reply/[]", "global.automations.create:reply"]
    new_fields: {revisionId: *string}

  - reason: On later servers a schedule may have no next run.
    at: *schedules
    nullable: [nextRun]

  - reason: A changed schedule is the same as a listed one.
    at: global.automations.update:reply
    same_as: global.automations.list:reply/[]

  - reason: Later servers change a schedule only at the revision that was read.
    at: global.automations.update:body
    new_fields: {expectedRevisionId: *string}

  - reason: Later servers delete a schedule only at the revision that was read.
    operations: global.automations.delete
    parameters:
      - {name: expectedRevisionId, schema: *string}

  - reason: Later servers commit only on the branch that the caller names. They need the field, which may be null.
    at: vcs.commit:body
    new_fields: {expectedBranch: &branch {anyOf: [*string, {type: "null"}]}}

  - reason: Later servers push only the branch that the caller names. They need the field, which may be null.
    operations: vcs.push
    body: {expectedBranch: *branch}

  - reason: Later servers give each OAuth sign-in an id, and want it back.
    at: [ProviderAuthAuthorization, "provider.oauth.callback:body", "global.providers.oauth.callback:body"]
    new_fields: {flowID: *string}

  # Timing

  - reason: These answer only when an agent's turn has ended, so they get no read timeout.
    operations:
      [channel.message, experimental.projectMemory.organize, gateway.channel.message, gateway.control.action,
       gateway.control.message, global.automations.run, panel.message, session.command, session.init, session.prompt,
       session.shell, session.summarize, task.create, task.global.create, task.inject, task.message]
    set: {x-blocking: true}

  - reason: These streams send a heartbeat every 10 seconds.
    operations:
      [event.subscribe, global.event, interactiveArtifact.eventsMcpApp, session.events, task.events, workLedger.events]
    set: {x-heartbeat: 10}

  - reason: The `after` parameters resume this stream.
    operations: task.events
    set: {x-resume: sequence}

  - reason: The `cursor` parameter resumes this stream.
    operations: pty.output
    set: {x-resume: cursor}

  # Paging. `items` is the list in a page; the other keys are those of `Paging` in the generated runtime.

  - reason: These lists page by an opaque cursor.
    operations: [expertSquad.search, expertSquad.market, expertSquad.diagnostics, global.composerExpertSquads]
    set:
      x-paging: {items: entries, cursor: {cursor: "body:next_cursor"}}

  - reason: A squad's workflows page by an opaque cursor.
    operations: expertSquad.inspect
    set:
      x-paging: {items: workflows, cursor: {workflowCursor: "body:next_workflow_cursor"}}

  - reason: This history pages by catalog revision.
    operations: expertSquad.evolutionHistory
    set:
      x-paging:
        items: records
        cursor:
          beforeCatalogRevision: body:next_cursor.before_catalog_revision
          catalogRevisionUpper: body:next_cursor.catalog_revision_upper

  - reason: The ledger pages by a cursor in three parts.
    operations: [workLedger.list, workLedger.listArchived]
    set:
      x-paging:
        items: rows
        cursor:
          cursorPinned: body:nextCursor.pinned
          cursorUpdated: body:nextCursor.updated
          cursorRowKey: body:nextCursor.rowKey

  - reason: The mailbox pages by time and id.
    operations: mailbox.list
    set:
      x-paging:
        items: items
        cursor: {cursorCreatedAt: "body:nextCursor.createdAt", cursorID: "body:nextCursor.id"}

  - reason: These session lists page by time and id.
    operations: [coding.chat.sessions.list, coding.work.sessions.list]
    set:
      x-paging:
        items: sessions
        cursor: {cursorUpdated: "body:nextCursor.updated", cursorSessionID: "body:nextCursor.sessionID"}

  - reason: This list's cursor comes in two headers.
    operations: session.listGlobal
    set:
      x-paging:
        cursor:
          cursorUpdated: header:x-next-cursor-updated
          cursorSessionID: header:x-next-cursor-session-id
    reply:
      headers:
        x-opencorvus-request-id: *request-id
        x-next-cursor-updated: {schema: *string}
        x-next-cursor-session-id: {schema: *string}

  - reason: Missions page from the last row, until a page is short.
    operations: mission.list
    set:
      x-paging:
        cursor: {cursorUpdated: "last:updated", cursorSessionID: "last:sessionID"}
        page_size: 100

  - reason: Tasks page from the last row, until a page is short.
    operations: task.global.list
    set:
      x-paging:
        items: tasks
        cursor: {cursor: "last:task.time.updated", cursorTaskID: "last:task.id"}
        page_size: 100

  - reason: A task's stored events page by sequence number.
    operations: task.conversation.events
    set:
      x-paging:
        items: events
        cursor: {after: "body:eventReplay.cursor"}
        done: eventReplay.complete

  - reason: A conversation pages backwards from its oldest loaded message.
    operations: [task.conversation.history, session.conversation.history]
    set:
      x-paging:
        items: transcript
        cursor:
          before: body:history.oldestTimestamp
          before_order_key: body:history.oldestOrderKey
          before_id: body:history.oldestMessageID
        more: history.hasMore
