# Where OpenCode's contract departs from its upstream document, and why. ../corrections.yaml describes the format.
# These apply after effect.py has rewritten the document.

checked: 2.2.5

components:
  securitySchemes:
    basic:
      type: http
      scheme: basic
      description: The user is `opencode`.
    bearer:
      type: http
      scheme: bearer
      description: For a gateway in front of the server.
  responses:
    Error:
      description: An error. The body can also be plain text, or empty.
      content:
        application/json:
          schema: {$ref: "#/components/schemas/ErrorBody"}
        text/plain:
          schema: &string {type: string}
  schemas:
    ErrorBody:
      type: object
      properties:
        _tag: *string
        message: *string

corrections:
  # Security and errors

  - reason: Every route wants Basic auth. A gateway may want a bearer token.
    operations: "*"
    set:
      security: [{basic: []}, {bearer: []}]

  - reason: Any route can miss its target, fail, or answer that the server is still starting.
    operations: "*"
    responses: {"404": {}, "500": {}, "503": {}}

  - reason: The SDK turns every error into an exception by its status and `_tag`, so one body describes them all.
    operations: "*"
    errors: {$ref: "#/components/responses/Error"}

  # The project directory

  - reason: Without `location` in its body, a new session belongs to the folder in which the server was started.
    operations: [session.create, experimental.session.import]
    set: {x-default-location: true}

  # Inputs

  - reason: The server reads these parameters as numbers.
    operations: [session.list, session.message.list, fs.find, vcs.branch.list]
    parameter_types:
      limit: &positive {type: integer, minimum: 1}

  - reason: The server reads these parameters as numbers.
    operations: [session.diff, vcs.diff]
    parameter_types:
      context: &count {type: integer, minimum: 0}

  - reason: The server reads these parameters as numbers.
    operations: shell.output
    parameter_types: {cursor: *count, limit: *count}

  - reason: The server reads these parameters as times in milliseconds.
    operations: experimental.session.stats
    parameter_types: {from: *count, to: *count}

  - reason: The server reads this parameter as a number.
    since: 2.2.5
    operations: experimental.session.log
    parameter_types: {after: *count}

  - reason: The server reads this parameter as a number.
    since: 2.2.5
    operations: experimental.persistentPty.read
    parameter_types: {lines: *positive}

  - reason: The list of event types grows with each release, and plugins add their own.
    since: 2.2.5
    operations: event.subscribe
    parameter_types:
      types: {anyOf: [*string, {type: array, items: *string}]}

  # Replies

  - reason: The reply maps the id of each running session to its state.
    at: session.active:reply/data
    replace:
      type: object
      additionalProperties: {$ref: "#/components/schemas/SessionActive"}

  - reason: A file comes with the content type of its name.
    operations: fs.read
    reply: &any-file
      content:
        "*/*":
          schema: {type: string, format: binary}

  - reason: A file comes with the content type that it was stored with.
    since: 2.2.5
    operations: [experimental.media.get, experimental.artifacts.view]
    reply: *any-file

  - reason: These answer only when a turn, a command or a model call has ended.
    operations: [experimental.session.wait, session.generate, session.shell, experimental.generate.text]
    set: {x-blocking: true}

  - reason: These answer only when a model call has ended.
    since: 2.2.5
    operations: [experimental.generate.textLegacy, experimental.generate.image, experimental.generate.decisions]
    set: {x-blocking: true}

  # Paging

  - reason: A cursor holds the order of the first page, and the server refuses a request that gives both.
    operations: [session.list, session.message.list]
    set:
      x-paging:
        items: data
        cursor: {cursor: "body:cursor.next"}
        first_page_only: [order]

  # Streams

  - reason: The document gives an event as a string. events.yaml has the shapes.
    at: event.subscribe:reply
    replace: {$ref: "#/components/schemas/Event"}

  - reason: The document gives an entry of the log as a string. events.yaml has the shapes.
    since: 2.2.5
    at: experimental.session.log:reply
    replace: {$ref: "#/components/schemas/SessionLogEntry"}

  - reason: The server sends a comment every 15 seconds.
    operations: event.subscribe
    set: {x-heartbeat: 15}

  - reason: Unless the caller follows the log, the server ends the stream after `log.synced`.
    since: 2.2.5
    operations: experimental.session.log
    set: {x-resume: log}
