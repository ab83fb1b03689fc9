
// The part of the plugin for OpenCode 1 and OpenCorvus. It follows `guards.js`.

/** The text of a result. That of an MCP tool is still a list of parts here. */
function textOf(result) {
  if (!Array.isArray(result.content) || typeof result.output === "string") return result.output ?? ""
  return result.content.flatMap((part) => part.text ?? part.resource?.text ?? []).join("\n\n")
}

function replaceText(result, text) {
  if (Array.isArray(result.content)) {
    const others = result.content.filter((part) => (part.text ?? part.resource?.text) === undefined)
    result.content = [{ type: "text", text }, ...others]
    delete result.structuredContent
  }
  if (!Array.isArray(result.content) || "output" in result) result.output = text
  // The servers keep copies for display, which would otherwise be stored with the thread.
  for (const copy of ["output", "preview"]) if (typeof result.metadata?.[copy] === "string") result.metadata[copy] = text
  delete result.metadata?.display
  delete result.sources // OpenCorvus 0.1 repeats a search's hits here
}

const NOT_APPROVED = /^The user (rejected|has specified|dismissed)/
const stages = new Map() // of the calls that have a client
const lateOutputs = new Map() // by part id; null for one that is unchanged

const keyOf = (...names) => names.join(" ")

/** What the clients make of a stored call's output or error, or null if they leave it. */
async function lateOutput(clients, { tool, sessionID, callID, state }, directory) {
  const failed = state.status === "error"
  const output = (failed ? (state.error ?? state.failure?.message) : state.output) ?? ""
  const call = { tool, sessionID, callID, directory, input: state.input, output, failed }
  return (await changedOutput(clients, call).catch((error) => error.message)) ?? null
}

function withText(part, text) {
  const { status, failure } = part.state
  const change = status === "completed" ? { output: text } : failure ? { failure: { ...failure, message: text } } : { error: text }
  return { ...part, state: { ...part.state, ...change } }
}

// The servers follow redirects by themselves, and `fetch` is not told which call it serves. So each step of a page
// must suit every running call that asked for that page.
const fetchingCalls = (shared.fetchingCalls ??= new Map()) // by session and call id
const pageOf = (url) => URL.canParse(url) && new URL(url).href.split("#")[0]

function checkRedirects() {
  if (shared.checksRedirects) return
  shared.checksRedirects = true
  const plainFetch = globalThis.fetch
  const guardedFetch = async (target, options) => {
    let url = String(target?.url ?? target)
    const page = fetchingCalls.size && pageOf(url)
    const calls = page ? [...fetchingCalls.values()].filter((call) => call.page === page) : []
    if (!calls.length) return plainFetch(target, options)
    for (let step = 0; step < 20; step++) {
      const response = await plainFetch(url, { ...options, redirect: "manual" })
      const next = response.status >= 300 && response.status < 400 && response.headers.get("location")
      if (!next) return response
      url = new URL(next, url).href
      for (const call of calls) await call.check(url)
    }
    throw new Error("Too many redirects")
  }
  globalThis.fetch = Object.assign(guardedFetch, plainFetch)
}

/**
 * Defect: OpenCorvus checks its password as UTF-8, but the client that it gives to plugins sends it as Latin-1. That
 * client reads the variable for each request, whereas the check has kept the value from the server's start.
 */
function repairOwnPassword() {
  for (const name of ["OPENCORVUS_SERVER_USERNAME", "OPENCORVUS_SERVER_PASSWORD"]) {
    const original = (globalThis[Symbol.for(`opencorvus-sdk ${name}`)] ??= process.env[name])
    if (original) process.env[name] = Buffer.from(original).toString("latin1")
  }
}

export const OpenCorvusSdk = async (server) => {
  const isOpenCode = !("resources" in server)
  const { directory } = server
  const sessions = new Map()
  const builtIn = new Set()
  if (!isOpenCode) repairOwnPassword()
  checkRedirects()
  await listen()

  async function sessionWith(id) {
    if (!sessions.has(id)) {
      const data = server.client // OpenCorvus 0.1 gives a plugin no client
        ? (await server.client.session.get(isOpenCode ? { path: { id } } : { sessionID: id })).data
        : await server.sessions.get({ sessionID: id })
      if (data?.id !== id) throw new Error("Denied: the session of this call could not be read.")
      // On OpenCorvus a fork has a parent too, but is a thread of its own.
      const isFork = data.kind === "assistant" && !data.metadata?.delegation
      const parent = isFork ? undefined : data.parentID
      const isThread = isFork && !!(data.parentID || data.metadata?.opencorvus_sdk)
      remember(sessions, id, { id, parent, isThread, isTask: data.kind === "root", directory: data.directory })
    }
    return sessions.get(id)
  }

  /** A session, and those that delegated to it. */
  async function lineage(id) {
    const session = await sessionWith(id)
    return [session, ...(session.parent ? await lineage(session.parent) : [])]
  }

  /** A task is at work before its client knows its session, so until then the client goes by the task's request id. */
  async function requestName(session) {
    if (!server.client) throw new Error("Denied: this server cannot tell whose hooks apply to this task.")
    if (session.requestName) return session.requestName
    const { data } = await server.client.task.list({ directory: session.directory, limit: 100 })
    const task = data.tasks.find((each) => each.task.sessionID === session.id)?.task
    if (task) session.requestName = `request-${sha256(task.requestID ?? "")}`
    return session.requestName
  }

  /** The names under which a session's clients go. `inUse` has all names, to tell whether any is a request's. */
  async function namesOf(sessionID, inUse) {
    const names = []
    for (const session of sessionID && inUse.length ? await lineage(sessionID) : []) {
      if (session.isTask && inUse.some((name) => name.startsWith("request-"))) names.push(await requestName(session))
      names.push(session.id)
    }
    return names
  }

  const clientsOf = async (sessionID) => clientsNamed(await namesOf(sessionID, registrations()))

  async function checkTask(sessionID) {
    const line = await lineage(sessionID)
    if (!line.some((session) => session.isTask)) return
    if (GUARD) throw new Error("A confined server runs no tasks.") // A task has tools that no plugin sees.
    // A task can end with any call of the model, so this comes before each of them.
    for (const folder of new Set(line.map((session) => session.directory))) await ignoreNewSecrets(folder)
  }

  /**
   * Defect: after each prompt OpenCorvus calls a model to update the project's memory, and it reports no cost for that.
   * So the update waits while the project's latest run has a budget. The server tries again by itself.
   */
  async function checkMemoryUpdate(sessionID) {
    let waits = (await sessionWith(sessionID)).isThread // A server that has just started knows of no run.
    for (const [name, { hasBudget }] of [...shared.environments].reverse()) {
      if (name.startsWith("request-") || (await sessionWith(name).catch(() => {}))?.directory !== directory) continue
      waits = hasBudget
      break
    }
    if (waits) throw new Error("The project's memory is updated after the next run that has no budget.")
  }

  return {
    async "chat.params"({ sessionID, agent }) {
      if (isOpenCode) return
      await checkTask(sessionID)
      if (agent === "memory") await checkMemoryUpdate(sessionID)
    },

    async "shell.env"({ cwd, sessionID, callID }, { env }) {
      const inUse = [...shared.environments.keys()].filter((name) => server.client || !name.startsWith("request-"))
      const wanted = environmentOf(await namesOf(sessionID, inUse))
      if (!GUARD) return void Object.assign(env, environmentChanges(wanted))
      // A confined command inherits no variables. It gets only those that the guard gives it.
      const policies = policiesOf(await clientsOf(sessionID))
      const message = { hook: "shell", directory, cwd, sessionID, callID, policies, env: wanted.given }
      Object.assign(env, (await ask(GUARD, message)).env)
    },

    async event({ event: { type, properties } }) {
      const { part, sessionID, status } = properties ?? {}
      const callEnded = type === "message.part.updated" && ["completed", "error"].includes(part.state?.status)
      const turnEnded = ["session.status", "agent.execution.lifecycle"].includes(type) && ["idle", "terminal"].includes(status?.type)
      const ended = callEnded ? { sessionID: part.sessionID, callID: part.callID } : turnEnded && { sessionID }
      if (!ended) return
      for (const [key, call] of fetchingCalls) {
        // Some models give several calls one id, so the page tells which of them has ended.
        const hasEnded = !callEnded || (call.callID === part.callID && call.page === pageOf(part.state.input?.url))
        if (call.sessionID === ended.sessionID && hasEnded) fetchingCalls.delete(key)
      }
      if (GUARD) await ask(GUARD, { hook: "ended", ...ended }).catch(() => {})
    },

    // OpenCode goes on without a plugin that fails to load, so the SDK looks for this mark.
    async config(config) {
      const isThis = (spec) => typeof spec === "string" && spec.startsWith("file:") && fileURLToPath(spec) === SETTINGS.file
      if (isOpenCode) config.plugin = config.plugin?.map((spec) => (isThis(spec) ? `${spec}#loaded` : spec))
      noteConfiguredKeys(config.provider)
    },

    async "tool.definition"({ toolID }) {
      builtIn.add(toolID)
    },

    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const clients = await clientsOf(sessionID)
      const call = { tool, sessionID, callID, directory, input: args }
      const input = await changedInput(clients, call)
      if (input) {
        if (!isOpenCode && !builtIn.has(tool)) {
          // Defect: OpenCorvus fails the turn if it comes to store changed arguments of an MCP tool. It stores what
          // `toJSON()` gives, and it sends what `JSON.stringify` makes, which passes a key.
          const written = args.toJSON?.() ?? { ...args }
          Object.setPrototypeOf(args, { toJSON: (key) => (key === undefined ? written : input) })
        }
        for (const key of Object.keys(args)) delete args[key] // the server holds on to this very object
        Object.assign(args, input)
      }
      if (isOpenCode && tool === "task" && args.task_id && clients.length) await keepToOwnSubAgents(lineage, sessionID, args)
      await confine(clients, call)
      if (tool === "webfetch" && (GUARD || clients.some((client) => client.redirects))) {
        const check = (url) => checkRedirect(clients, call, url)
        remember(fetchingCalls, randomUUID(), { sessionID, callID, page: pageOf(args.url), check })
      }
      if (clients.length) remember(stages, keyOf(sessionID, callID, tool), "started")
      if (isOpenCode && tool === "bash" && typeof args.command === "string") args.command = madeToAsk(args.command)
      // Defect: OpenCode cannot list a project's approvals while one of them lacks this argument. 30 is its default.
      if (isOpenCode && tool === "webfetch" && args.timeout === undefined) {
        Object.defineProperty(args, "timeout", { value: 30, writable: true, configurable: true, enumerable: false })
      }
    },

    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      const clients = await clientsOf(sessionID)
      if (clients.length) remember(stages, keyOf(sessionID, callID, tool), "finished")
      if (!result) return
      const call = { tool, sessionID, callID, directory, input: args, output: textOf(result), failed: !!result.isError }
      const output = await changedOutput(clients, call)
      if (typeof output === "string") replaceText(result, output)
    },

    // Neither server shows the hook above the error of a tool that throws, and OpenCorvus does not show it the tools
    // that it makes for a task. Those are caught here, on their way to the model. The stored copy stays as it is.
    async "experimental.chat.messages.transform"(_, { messages }) {
      const sessionID = messages[0]?.info.sessionID
      const clients = sessionID ? (await clientsOf(sessionID)).filter((client) => client.after || client.secrets) : []
      if (!clients.length && !lateOutputs.size) return
      const inTask = clients.length && (await lineage(sessionID)).some((session) => session.isTask)
      for (const message of messages) {
        for (const [at, part] of message.parts.entries()) {
          if (part.type !== "tool") continue
          const stage = stages.get(keyOf(sessionID, part.callID, part.tool))
          const { status, error } = part.state
          const threw = status === "error" && stage === "started" && !NOT_APPROVED.test(error)
          if (!lateOutputs.has(part.id) && (threw || (inTask && status === "completed" && !stage))) {
            remember(lateOutputs, part.id, await lateOutput(clients, part, directory))
          }
          const text = lateOutputs.get(part.id)
          if (typeof text === "string") message.parts[at] = withText(part, text)
        }
      }
    },
  }
}
