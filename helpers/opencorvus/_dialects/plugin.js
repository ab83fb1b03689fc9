// The plugin through which the Python SDK (opencorvus-sdk) sees tool calls. It loads on OpenCorvus and on OpenCode.
//
// A program that has hooks for a session, its owner, writes `owners/<session>.<token>.json` beside this file, and
// listens on the loopback port named there. While that file exists, nothing passes without the owner's answer.

import { createHash } from "node:crypto"
import fs from "node:fs"
import net from "node:net"
import path from "node:path"
import { fileURLToPath } from "node:url"

const VERSION = 1
const FILE = fileURLToPath(import.meta.url)
const OWNERS = path.join(path.dirname(FILE), "owners")
const GONE = "Denied: the program that checks this agent's tool calls is not there to answer."

/** Put one message to an owner. Its answer must bear a proof, since another program may have taken over the port. */
function ask(owner, message) {
  return new Promise((resolve, reject) => {
    if (!owner.port || owner.version !== VERSION) return reject(new Error(GONE))
    const chunks = []
    const socket = net.connect(owner.port, "127.0.0.1")
    socket.write(`${owner.token}\n${JSON.stringify(message)}\n`)
    socket.on("data", (chunk) => chunks.push(chunk))
    socket.on("error", () => reject(new Error(GONE)))
    socket.on("close", () => {
      let answer
      try {
        answer = JSON.parse(Buffer.concat(chunks).toString())
      } catch {}
      if (answer?.proof !== owner.proof) reject(new Error(GONE))
      else if ("deny" in answer) reject(new Error(answer.deny))
      else resolve(answer)
    })
  })
}

function ownersNamed(name, files) {
  return files.flatMap((file) => {
    if (!file.startsWith(`${name}.`) || !file.endsWith(".json")) return []
    try {
      return [JSON.parse(fs.readFileSync(path.join(OWNERS, file), "utf8"))]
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

  async function sessionWith(id) {
    if (!sessions.has(id)) {
      const { data } = await server.client.session.get(isOpenCode ? { path: { id } } : { sessionID: id })
      if (data?.id !== id) throw new Error("Denied: the session of this call could not be read.")
      // On OpenCorvus a fork has a parent too, but is a thread of its own.
      const isFork = data.kind === "assistant" && !data.metadata?.delegation
      if (sessions.size > 10_000) sessions.clear()
      sessions.set(id, { parent: isFork ? undefined : data.parentID, isTask: data.kind === "root", directory: data.directory })
    }
    return sessions.get(id)
  }

  /** A task is at work before its owner knows its session, so until then the owner goes by the task's request id. */
  async function requestName(id, directory) {
    const { data } = await server.client.task.list({ directory, limit: 100 })
    const task = data.tasks.find((each) => each.task.sessionID === id)?.task
    return `request-${createHash("sha256").update(task?.requestID ?? "").digest("hex")}`
  }

  /** The owners of a session, and of those that delegated to it. */
  async function ownersOf(sessionID) {
    const list = () => (fs.existsSync(OWNERS) ? fs.readdirSync(OWNERS) : [])
    const before = list()
    if (!before.length) return []
    const names = []
    for (let id = sessionID; id; ) {
      const session = await sessionWith(id)
      if (session.isTask && before.some((file) => file.startsWith("request-"))) {
        names.push(await requestName(id, session.directory))
      }
      names.push(id)
      id = session.parent
    }
    const found = names.flatMap((name) => ownersNamed(name, list()))
    return [...new Map(found.map((owner) => [owner.token, owner])).values()]
  }

  return {
    // OpenCode goes on without a plugin that fails to load, so the SDK looks for this mark.
    async config(config) {
      const isThis = (spec) => typeof spec === "string" && spec.startsWith("file:") && fileURLToPath(spec) === FILE
      if (isOpenCode) config.plugin = config.plugin?.map((spec) => (isThis(spec) ? `${spec}#loaded` : spec))
    },

    async "tool.definition"({ toolID }) {
      builtIn.add(toolID)
    },

    async "tool.execute.before"({ tool, sessionID, callID }, { args }) {
      for (const owner of await ownersOf(sessionID)) {
        if (!owner.before) continue
        const { input } = await ask(owner, { hook: "before", tool, sessionID, callID, directory, input: args })
        if (!input) continue
        if (isOpenCode || builtIn.has(tool)) {
          for (const key of Object.keys(args)) delete args[key] // the server holds on to this very object
          Object.assign(args, input)
        } else {
          // Defect: OpenCorvus fails the turn if an MCP tool's arguments change, so change only what is sent.
          Object.defineProperty(args, "toJSON", { value: () => input, configurable: true })
        }
      }
      if (isOpenCode && tool === "bash" && typeof args.command === "string") args.command = madeToAsk(args.command)
    },

    async "tool.execute.after"({ tool, sessionID, callID, args }, result) {
      for (const owner of await ownersOf(sessionID)) {
        if (!owner.after || !result) continue
        const call = { tool, sessionID, callID, input: args, output: textOf(result), failed: !!result.isError }
        const { output } = await ask(owner, { hook: "after", directory, ...call })
        if (typeof output === "string") replaceText(result, output)
      }
    },
  }
}
