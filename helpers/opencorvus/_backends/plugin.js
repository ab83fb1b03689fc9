// The plugin through which the Python SDK (opencorvus-sdk) sees tool calls. It loads on OpenCorvus and on OpenCode.
//
// A client that has hooks for a session writes `owners/<session>.<token>.json` beside this file, and
// listens on the loopback port named there. While that file exists, nothing passes without the client's answer.

import { createHash } from "node:crypto"
import fs from "node:fs"
import net from "node:net"
import path from "node:path"
import { fileURLToPath } from "node:url"

const VERSION = 1
// The SDK fills in the path when it installs this file, because OpenCorvus 0.1 runs a copy from its own cache.
const FILE = "<the installed file>"
const RUNNING = path.join(path.dirname(FILE), "running")
const REGISTRATIONS = path.join(path.dirname(FILE), "owners")
// A confined server has a guard in the program that started it. The guard judges every call, after the hooks.
const GUARD_FILE = path.join(path.dirname(FILE), "warden.json")
const GUARD = fs.existsSync(GUARD_FILE) ? JSON.parse(fs.readFileSync(GUARD_FILE, "utf8")) : undefined
const GONE = "Denied: the program that checks this agent's tool calls is not there to answer."

/** Put one message to a client. Its answer must bear a proof, since another program may have taken over the port. */
function ask(client, message) {
  return new Promise((resolve, reject) => {
    if (!client.port || client.version !== VERSION) return reject(new Error(GONE))
    const chunks = []
    const socket = net.connect(client.port, "127.0.0.1")
    socket.write(`${client.token}\n${JSON.stringify(message)}\n`)
    socket.on("data", (chunk) => chunks.push(chunk))
    socket.on("error", () => reject(new Error(GONE)))
    socket.on("close", () => {
      let answer
      try {
        answer = JSON.parse(Buffer.concat(chunks).toString())
      } catch {}
      if (answer?.proof !== client.proof) reject(new Error(GONE))
      else if ("deny" in answer) reject(new Error(answer.deny))
      else resolve(answer)
    })
  })
}

/** Ask one of a call's clients. One that has withdrawn since is skipped, provided that another still checks the call. */
async function askAmong(clients, client, message) {
  const isRegistered = ({ file }) => fs.existsSync(path.join(REGISTRATIONS, file))
  try {
    return await ask(client, message)
  } catch (error) {
    const isCovered = clients.some((other) => (other.before || other.after) && isRegistered(other))
    if (error.message === GONE && !isRegistered(client) && isCovered) return {}
    throw error
  }
}

function clientsNamed(name, files) {
  return files.flatMap((file) => {
    if (!file.startsWith(`${name}.`) || !file.endsWith(".json")) return []
    try {
      return [{ ...JSON.parse(fs.readFileSync(path.join(REGISTRATIONS, file), "utf8")), file }]
    } catch (error) {
      if (error.code === "ENOENT") return [] // its run has just ended
      throw new Error(GONE)
    }
  })
}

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

function remember(map, key, value) {
  if (map.size >= 50_000) map.delete(map.keys().next().value)
  map.set(key, value)
}

/** What the clients make of a stored call's output or error, or null if they leave it. */
async function lateOutput(clients, { tool, sessionID, callID, state }, directory) {
  const failed = state.status === "error"
  let changed = null
  try {
    for (const client of clients) {
      const output = changed ?? (failed ? (state.error ?? state.failure?.message) : state.output) ?? ""
      const call = { tool, sessionID, callID, directory, input: state.input, output, failed }
      changed = (await askAmong(clients, client, { hook: "after", ...call })).output ?? changed
    }
  } catch (error) {
    return error.message
  }
  return changed
}

function withText(part, text) {
  const { status, failure } = part.state
  const change = status === "completed" ? { output: text } : failure ? { failure: { ...failure, message: text } } : { error: text }
  return { ...part, state: { ...part.state, ...change } }
}

// The servers follow redirects by themselves. For a page that the guard has allowed, it judges each step too.
const guardedPages = new Map()
const pageOf = (url) => new URL(url).href.split("#")[0]
if (GUARD) {
  const plainFetch = globalThis.fetch
  const guardedFetch = async (target, options) => {
    let url = String(target?.url ?? target)
    const judge = URL.canParse(url) && guardedPages.get(pageOf(url))
    if (!judge) return plainFetch(target, options)
    for (let step = 0; step < 20; step++) {
      const response = await plainFetch(url, { ...options, redirect: "manual" })
      const next = response.status >= 300 && response.status < 400 && response.headers.get("location")
      if (!next) return response
      await judge((url = new URL(next, url).href))
    }
    throw new Error("Too many redirects")
  }
  globalThis.fetch = Object.assign(guardedFetch, plainFetch)
}

// Defect: OpenCode asks only about the commands that it finds in a line, and it finds none in `> notes.md`. A line
// that may do something without a command gets one that does nothing. The SDK takes it off again for display.
const ASKING = ": sdk-ask; "
const WORD = String.raw`[\w./:@%+,=~-]+`
const NO_COMMAND =
  "cd|chdir|pushd|popd|push-location|set-location|declare|export|local|readonly|typeset|unset|unsetenv|" +
  "case|coproc|for|function|if|select|time|until|while"
const STARTS_WITH_COMMAND = new RegExp(
  String.raw`^\s*(cd +${WORD} *&& *)*(\w+=(${WORD})? +)*(?!(${NO_COMMAND})(\s|$))[\w./-]+( |$)`,
  "i",
)
const LATER_WITHOUT_COMMAND = new RegExp(
  String.raw`[;&|({\n\x60]\s*((then|do|else|!)\s+)*(\d*[<>]|\(\(|\[|(\w+\+?=|\w+\[|(${NO_COMMAND})\b)[^;&|\n]*[>\[$])`,
  "i",
)

function madeToAsk(line) {
  const asks = line.startsWith(ASKING) || (STARTS_WITH_COMMAND.test(line) && !LATER_WITHOUT_COMMAND.test(line))
  return asks ? line : ASKING + line
}

export const OpenCorvusSdk = async (server) => {
  const isOpenCode = !("resources" in server)
  const { directory } = server
  const sessions = new Map()
  const builtIn = new Set()
  // OpenCorvus does not say which plugins it runs, so the SDK looks for this file.
  if (!isOpenCode) fs.writeFileSync(path.join(RUNNING, String(process.pid)), "")

  async function sessionWith(id) {
    if (!sessions.has(id)) {
      const data = server.client // OpenCorvus 0.1 gives a plugin no client
        ? (await server.client.session.get(isOpenCode ? { path: { id } } : { sessionID: id })).data
        : await server.sessions.get({ sessionID: id })
      if (data?.id !== id) throw new Error("Denied: the session of this call could not be read.")
      // On OpenCorvus a fork has a parent too, but is a thread of its own.
      const isFork = data.kind === "assistant" && !data.metadata?.delegation
      const parent = isFork ? undefined : data.parentID
      remember(sessions, id, { id, parent, isTask: data.kind === "root", directory: data.directory })
    }
    return sessions.get(id)
  }

  /** A session, and those that delegated to it. */
  async function lineage(id) {
    const session = await sessionWith(id)
    return [session, ...(session.parent ? await lineage(session.parent) : [])]
  }

  /** A task is at work before its client knows its session, so until then the client goes by the task's request id. */
  async function requestName(id, directory) {
    if (!server.client) throw new Error("Denied: this server cannot tell whose hooks apply to this task.")
    const { data } = await server.client.task.list({ directory, limit: 100 })
    const task = data.tasks.find((each) => each.task.sessionID === id)?.task
    return `request-${createHash("sha256").update(task?.requestID ?? "").digest("hex")}`
  }

  async function clientsOf(sessionID) {
    const list = () => (fs.existsSync(REGISTRATIONS) ? fs.readdirSync(REGISTRATIONS) : [])
    const before = list()
    if (!before.length) return []
    const names = []
    for (const { id, isTask, directory } of await lineage(sessionID)) {
      if (isTask && before.some((file) => file.startsWith("request-"))) names.push(await requestName(id, directory))
      names.push(id)
    }
    return names.flatMap((name) => clientsNamed(name, list()))
  }

  /** Defect: OpenCode continues any session that `task_id` names, where the caller's hooks would not hold. */
  async function keepToOwnSubAgents(sessionID, args) {
    const line = await lineage(args.task_id).catch(() => undefined)
    if (!line) delete args.task_id // for an id that it does not know, the server starts a new one too
    else if (!line.some(({ parent }) => parent === sessionID)) {
      throw new Error("Denied: that task_id belongs to another thread. Leave it out, to start a new sub-agent.")
    }
  }

  const policiesOf = (clients) => clients.flatMap((client) => client.limits ?? [])

  async function confine(call, clients) {
    const message = { hook: "before", directory, policies: policiesOf(clients), ...call }
    if (!(await ask(GUARD, message)).guarded) return
    const judge = (url) => ask(GUARD, { ...message, input: { url } })
    remember(guardedPages, pageOf(call.input.url), judge)
  }

  const confinedHooks = {
    async "shell.env"({ cwd, sessionID, callID }, { env }) {
      const policies = sessionID ? policiesOf(await clientsOf(sessionID)) : []
      Object.assign(env, (await ask(GUARD, { hook: "shell", directory, cwd, sessionID, callID, policies })).env)
    },

    // A task has tools that no plugin sees.
    async "chat.params"({ sessionID }) {
      if (!isOpenCode && (await lineage(sessionID)).some((session) => session.isTask)) {
        throw new Error("A confined server runs no tasks.")
      }
    },

    async event({ event: { type, properties } }) {
      const { part, sessionID, status } = properties ?? {}
      const callEnded = type === "message.part.updated" && ["completed", "error"].includes(part.state?.status)
      const turnEnded = ["session.status", "agent.execution.lifecycle"].includes(type) && ["idle", "terminal"].includes(status?.type)
      const ended = callEnded ? { sessionID: part.sessionID, callID: part.callID } : turnEnded && { sessionID }
      if (ended) await ask(GUARD, { hook: "ended", ...ended }).catch(() => {})
    },
  }

  return {
    async "shell.env"(_, { env }) {
      for (const name of process.env.OPENCORVUS_SDK_SERVER_ONLY?.split(" ") ?? []) env[name] = undefined
    },

    ...(GUARD && confinedHooks), // a confined command inherits no variables, so these replace the hook above

    // OpenCode goes on without a plugin that fails to load, so the SDK looks for this mark.
    async config(config) {
      const isThis = (spec) => typeof spec === "string" && spec.startsWith("file:") && fileURLToPath(spec) === FILE
      if (isOpenCode) config.plugin = config.plugin?.map((spec) => (isThis(spec) ? `${spec}#loaded` : spec))
    },

    async "tool.definition"({ toolID }) {
      builtIn.add(toolID)
    },

    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      const clients = await clientsOf(sessionID)
      for (const client of clients) {
        if (!client.before) continue
        const { input } = await askAmong(clients, client, { hook: "before", tool, sessionID, callID, directory, input: args })
        if (!input) continue
        if (!isOpenCode && !builtIn.has(tool)) {
          // Defect: OpenCorvus fails the turn if it comes to store changed arguments of an MCP tool. It stores what
          // `toJSON()` gives, and it sends what `JSON.stringify` makes, which passes a key.
          const written = args.toJSON?.() ?? { ...args }
          Object.setPrototypeOf(args, { toJSON: (key) => (key === undefined ? written : input) })
        }
        for (const key of Object.keys(args)) delete args[key] // the server holds on to this very object
        Object.assign(args, input)
      }
      if (isOpenCode && tool === "task" && args.task_id && clients.length) await keepToOwnSubAgents(sessionID, args)
      if (GUARD) await confine({ tool, sessionID, callID, input: args }, clients)
      if (clients.length) remember(stages, keyOf(sessionID, callID, tool), "started")
      if (isOpenCode && tool === "bash" && typeof args.command === "string") args.command = madeToAsk(args.command)
      // Defect: OpenCode cannot list a project's approvals while one of them lacks this argument. 30 is its default.
      if (isOpenCode && tool === "webfetch" && args.timeout === undefined) {
        Object.defineProperty(args, "timeout", { value: 30, writable: true, configurable: true, enumerable: false })
      }
    },

    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      if (GUARD && result) {
        const { output } = await ask(GUARD, { hook: "after", directory, tool, input: args, output: textOf(result) })
        if (typeof output === "string") replaceText(result, output)
      }
      const clients = await clientsOf(sessionID)
      for (const client of clients) {
        remember(stages, keyOf(sessionID, callID, tool), "finished")
        if (!client.after || !result) continue
        const call = { tool, sessionID, callID, input: args, output: textOf(result), failed: !!result.isError }
        const { output } = await askAmong(clients, client, { hook: "after", directory, ...call })
        if (typeof output === "string") replaceText(result, output)
      }
    },

    // Neither server shows the hook above the error of a tool that throws, and OpenCorvus does not show it the tools
    // that it makes for a task. Those are caught here, on their way to the model. The stored copy stays as it is.
    async "experimental.chat.messages.transform"(_, { messages }) {
      const sessionID = messages[0]?.info.sessionID
      const clients = sessionID ? (await clientsOf(sessionID)).filter((client) => client.after) : []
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
