
// The part of the plugin for OpenCode 2. It follows `guards.js`, `instructions.js` and `python_tools.js`.

const GATE = path.join(SETTINGS.file, "bash")
const MANUAL_TOOLS = invert(SETTINGS.tools)
// A run with guards refuses these. Code mode shows hooks only its script, and the server's own tools never ask.
const UNGUARDED_TOOLS = /^(execute$|opencode_)/
// These are the actions that change nothing. Every other action asks, including those that a later release adds.
const HARMLESS_ACTIONS = new Set(["read", "glob", "grep", "question", "skill", "subagent", "todowrite", "todo"])
const DATA = path.join(process.env.XDG_DATA_HOME || path.join(os.homedir(), ".local", "share"), "opencode")
const SAVED_OUTPUT = ["tool-output", "shell"].map((name) => path.join(DATA, name, path.sep))
// The hook for commands is not told their session, so a comment carries it there. That hook removes the comment.
const CALL_COMMENT = /^#sdk-call (\S+)\n/

function invert(names) {
  return Object.fromEntries(Object.entries(names ?? {}).map(([from, to]) => [to, from]))
}

/** An input with other names for its arguments. One that has such a name already is dropped, as no tool reads it. */
function renamed(input, names) {
  if (typeof input !== "object" || input === null) return input
  const entries = Object.entries(input).filter(([name]) => !Object.values(names).includes(name))
  return Object.fromEntries(entries.map(([name, value]) => [Object.hasOwn(names, name) ? names[name] : name, value]))
}

function matches(wildcard, text) {
  const start = wildcard.replace(/ \*$/, "").replace(/[.+^${}()|[\]\\]/g, "\\$&").replaceAll("*", ".*").replaceAll("?", ".")
  return new RegExp(`^${start}${wildcard.endsWith(" *") ? "( .*)?" : ""}$`, "s").test(text)
}

/** The effect of the last rule that matches, if any does. */
const effectOf = (rules, action, resource) =>
  rules?.findLast((rule) => matches(rule.action, action) && matches(rule.resource, resource))?.effect

function textOf({ content }) {
  return typeof content === "string" ? content : (content ?? []).flatMap((part) => part.text ?? []).join("\n\n")
}

function withText(result, text) {
  const others = Array.isArray(result.content) ? result.content.filter((part) => part.text === undefined) : []
  const { count, matches, ...metadata } = result.metadata ?? {} // these counts include hidden files
  return { ...result, content: [{ type: "text", text }, ...others], metadata }
}

/** Defect: the server takes `~/` for its home folder, where the guards would take it for a folder of the project. */
function refuseHomePaths({ tool, input }) {
  const isBuiltIn = ["read", "edit", "write", "glob", "grep", "bash", "apply_patch"].includes(tool)
  const inPatch = String(input?.patchText ?? "").matchAll(/^\s*\*\*\* [\w ]+:\s*(.*)/gm)
  const paths = [input?.filePath, input?.path, input?.workdir, ...[...inPatch].map((found) => found[1].trim())]
  if (isBuiltIn && paths.some((each) => /^~($|\/)/.test(each))) {
    throw new Error("Denied: a path cannot start with ~ here. Write the whole path.")
  }
}

async function setup(server) {
  const { directory } = server.location
  // The SDK gives these to a server that it starts. `allowed` has the exceptions in its caller's own config.
  const { approvals, allowed } = server.options ?? {}
  const sessions = new Map()
  const commands = new Map() // by the word in their comment
  const running = new Map() // the calls that have passed the hooks, by session and call id
  const guardedSessions = new Map() // whether the work that a session was last given had a client
  await listen()
  await addInstructions(server)
  const serverName = await showPythonTools(server)

  /** A session, and those that delegated to it. */
  async function lineage(id) {
    if (!sessions.has(id)) {
      const found = await server.session.get({ sessionID: id })
      if (found?.id !== id) throw new Error("Denied: the session of this call could not be read.")
      remember(sessions, id, { id, parent: found.parentID, isThread: !!found.metadata?.opencorvus_sdk })
    }
    const session = sessions.get(id)
    return [session, ...(session.parent ? await lineage(session.parent) : [])]
  }

  const namesOf = async (sessionID) => (sessionID ? (await lineage(sessionID)).map(({ id }) => id) : [])
  const clientsOf = async (sessionID) => clientsNamed(await namesOf(sessionID))
  const noteKeys = async () => noteConfiguredKeys((await server.provider.list()).data)

  /** A background command wakes its session after the run has ended. Its calls must not pass for lack of a client. */
  async function clientsOrRefusal(sessionID) {
    const [names, clients] = [await namesOf(sessionID), await clientsOf(sessionID)]
    if (clients.length) remember(guardedSessions, names.at(-1), true)
    else if (guardedSessions.get(names.at(-1))) throw new Error(GONE)
    return clients
  }

  const callOf = ({ tool: called, sessionID, messageID, id, input }) => {
    const tool = serverName(sessionID, called)
    const name = Object.hasOwn(MANUAL_TOOLS, tool) ? MANUAL_TOOLS[tool] : tool
    return { tool: name, sessionID, messageID, callID: id, directory, input: renamed(input, invert(SETTINGS.arguments[name])) }
  }

  async function endCalls(sessionID, callID) {
    for (const [key, call] of running) {
      if (call.sessionID === sessionID && (callID ?? call.callID) === call.callID) running.delete(key)
    }
    if (GUARD) await ask(GUARD, { hook: "ended", sessionID, callID }).catch(() => {})
  }

  await server.session.hook("prompt", async ({ sessionID }) => {
    remember(guardedSessions, sessionID, (await clientsOf(sessionID)).length > 0)
  })

  await server.tool.hook("execute.before", async (event) => {
    const clients = await clientsOrRefusal(event.sessionID)
    const call = callOf(event)
    const isGuarded = clients.length || GUARD || approvals === "ask"
    if (isGuarded && UNGUARDED_TOOLS.test(call.tool)) throw new Error(`Denied: ${call.tool} cannot be checked. Use the other tools.`)
    const changed = await changedInput(clients, call)
    if (changed) event.input = renamed((call.input = changed), SETTINGS.arguments[call.tool] ?? {})
    if (isGuarded) refuseHomePaths(call)
    if (call.tool === "task" && call.input?.task_id && clients.length) {
      await keepToOwnSubAgents(lineage, call.sessionID, call.input)
      event.input = renamed(call.input, SETTINGS.arguments.task)
    }
    if (call.tool === "bash" && call.input?.background && clients.some((client) => client.changesOutput)) {
      throw new Error("Denied: the output of a background command cannot be checked. Run it in the foreground.")
    }
    const backgroundDenial = clients.find((client) => client.backgroundDenial)?.backgroundDenial
    if (["bash", "task"].includes(call.tool) && call.input?.background && backgroundDenial) {
      throw new Error(`Denied: ${backgroundDenial}`)
    }
    await confine(clients, call)
    if (call.tool === "webfetch") remember(running, `${call.sessionID} ${call.callID}`, call)
    if (call.tool === "bash" && typeof call.input?.command === "string") {
      const word = randomUUID()
      remember(commands, word, call)
      event.input = { ...event.input, command: `#sdk-call ${word}\n${call.input.command}` }
    }
  })

  await server.shell.hook("create.before", async (event) => {
    const word = CALL_COMMENT.exec(event.command)?.[1]
    const { sessionID, callID } = commands.get(word) ?? {}
    if (commands.delete(word)) event.command = madeToAsk(event.command.replace(CALL_COMMENT, ""))
    const wanted = environmentOf(await namesOf(sessionID))
    if (GUARD) return confineCommand(event, { sessionID, callID, env: wanted.given })
    await noteKeys()
    for (const [name, value] of Object.entries(environmentChanges(wanted))) {
      if (value === undefined) delete event.env[name]
      else event.env[name] = value
    }
  })

  /** Give a command the gate as its shell. Once the command is approved, the gate asks here for its sandbox. */
  async function confineCommand(event, call) {
    const word = randomUUID()
    remember(shared.responders, word, async () => {
      try {
        const policies = policiesOf(await clientsOf(call.sessionID))
        const { shell, env } = await ask(GUARD, { hook: "shell", directory, cwd: event.cwd, policies, ...call })
        return `${shell}\n${env.OPENCORVUS_SDK_COMMAND}\n`
      } catch (error) {
        return `\n${error.message}\n`
      }
    })
    for (const name of Object.keys(event.env)) delete event.env[name]
    Object.assign(event.env, { PATH: process.env.PATH, OPENCORVUS_SDK_PORT: `${await listen()}`, OPENCORVUS_SDK_WORD: word })
    event.shell = GATE
  }

  /** What a request comes to. The server has already refused it if its own rules deny it. */
  async function effectFor({ sessionID, agent, action, resources, effect }) {
    if (PYTHON_TOOL.test(action)) return effect
    // Defect: a session's rules beat its agent's, so the rules for `allowed_tools` would lift what the agent has.
    if (agent && (await lineage(sessionID))[0].isThread) {
      const rules = (await server.agent.get({ agentID: agent })).data.permissions
      const effects = resources.map((resource) => effectOf(rules, action, resource))
      if (effects.includes("deny")) return "deny"
      if (effects.includes("ask")) effect = "ask"
    }
    if (approvals === "allow" && effect === "ask") {
      const rules = (await server.session.get({ sessionID })).permissions
      return resources.some((resource) => effectOf(rules, action, resource) === "ask") ? "ask" : "allow"
    }
    if (approvals !== "ask" || HARMLESS_ACTIONS.has(action)) return effect
    const isExcepted = (resource) =>
      effectOf(allowed, action, resource) === "allow" ||
      (action === "external_directory" && SAVED_OUTPUT.some((folder) => resource.startsWith(folder)))
    return resources.length && resources.every(isExcepted) ? effect : "ask"
  }

  await server.permission.hook("evaluate", async (event) => {
    try {
      // The server evaluates each step of a redirect, but shows the tool hooks only the first.
      const call = event.action === "webfetch" && running.get(`${event.sessionID} ${event.source?.id}`)
      for (const url of call ? event.resources : []) {
        if (url !== call.input.url) await checkRedirect(await clientsOrRefusal(event.sessionID), call, url)
      }
      event.effect = await effectFor(event)
    } catch (error) {
      Object.assign(event, { effect: "deny", message: error.message })
    }
  })

  await server.tool.hook("execute.after", async (event) => {
    const call = callOf(event)
    if (typeof call.input?.command === "string") call.input.command = call.input.command.replace(CALL_COMMENT, "")
    const clients = await clientsOrRefusal(event.sessionID)
    if (event.status === "error") {
      event.error.message = event.error.message.replace(/#sdk-call \S+\n/, "")
      if (/^Permission\./.test(event.error.error?._tag ?? event.error._tag)) return // the call has not run
      const failed = { ...call, output: event.error.message, failed: true }
      event.error.message = (await changedOutput(clients, failed)) ?? failed.output
      return
    }
    let output = textOf(event.result)
    if (call.tool === "read" && event.result.output?.type === "list-page") {
      // The guards need the whole path to tell which of a folder's entries are hidden.
      output = output.replace(/^Read directory [^]*?(?=, entries \d|, \d+ entries|$)/, () => `Read directory ${path.resolve(directory, call.input.filePath)}`)
    }
    const changed = await changedOutput(clients, { ...call, output, failed: false })
    if (typeof changed === "string") event.result = withText(event.result, changed)
  })

  // A client calls this before each run, because the server goes on without a plugin that fails to load.
  const method = { input: { type: "object" }, output: { type: "object" } }
  await server.rpc.register(
    { id: "opencorvus-sdk", methods: { locate: method }, events: {} },
    { locate: () => noteKeys().then(() => ({ version: VERSION, folder: SETTINGS.folder, approvals: approvals ?? null })) },
  )

  const stop = new AbortController()
  const followEvents = async () => {
    for await (const { type, data } of server.event.subscribe({ signal: stop.signal })) {
      if (/^session\.tool\.(success|failed)$/.test(type)) await endCalls(data.sessionID, data.id)
      if (/^session\.execution\.(succeeded|failed|interrupted)$/.test(type)) await endCalls(data.sessionID)
    }
  }
  if (GUARD) followEvents().catch(() => {})
  return () => stop.abort()
}

export default { id: "opencorvus-sdk", setup }
