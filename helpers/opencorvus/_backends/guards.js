// The plugin through which the Python SDK (opencorvus-sdk) sees tool calls. This first part is the same on every
// server, and it knows tools by the names in the SDK's manual. The SDK appends the part for one line of servers.
//
// A client that has hooks for a session writes `owners/<session>.<token>.json` in the plugin's folder, and listens on
// the loopback port named there. While that file exists, nothing passes without the client's answer.

import { createHash, randomUUID } from "node:crypto"
import fs from "node:fs"
import net from "node:net"
import os from "node:os"
import path from "node:path"
import { fileURLToPath } from "node:url"

const VERSION = 1
// The SDK fills these in when it installs the plugin. OpenCorvus 0.1 runs a copy from its own cache, so the code
// cannot find its folder by itself.
const SETTINGS = "<the settings>"
const REGISTRATIONS = path.join(SETTINGS.folder, "owners")
// A confined server has a guard in the program that started it. The guard judges every call, after the hooks.
const GUARD_FILE = path.join(SETTINGS.folder, "warden.json")
const GUARD = fs.existsSync(GUARD_FILE) ? JSON.parse(fs.readFileSync(GUARD_FILE, "utf8")) : undefined
const GONE = "Denied: the program that checks this agent's tool calls is not there to answer."

// A server may load this code once for each project, so what belongs to the whole process is kept outside it.
const shared = (globalThis[Symbol.for(`opencorvus-sdk ${SETTINGS.file}`)] ??= {
  port: undefined, // a promise of the port on which the plugin listens
  responders: new Map(), // for each word that may be sent to that port once, the function that answers it
  environments: new Map(), // by session: what its last caller wants its commands to have
  configuredKeys: new Set(), // the names of variables that hold a key from the server's settings
})

const sha256 = (text) => createHash("sha256").update(text).digest("hex")

function remember(map, key, value, most = 50_000) {
  map.delete(key)
  if (map.size >= most) map.delete(map.keys().next().value)
  map.set(key, value)
}

// Talking to clients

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

const registrations = () => (fs.existsSync(REGISTRATIONS) ? fs.readdirSync(REGISTRATIONS) : [])

function clientsNamed(names) {
  const files = registrations()
  return names
    .flatMap((name) => files.filter((file) => file.startsWith(`${name}.`) && file.endsWith(".json")))
    .flatMap((file) => {
      try {
        return [{ ...JSON.parse(fs.readFileSync(path.join(REGISTRATIONS, file), "utf8")), file }]
      } catch (error) {
        if (error.code === "ENOENT") return [] // its run has just ended
        throw new Error(GONE)
      }
    })
}

/** Call a client that has left its address in `greetings/`. That proves to it that the plugin runs and reaches it. */
async function greet(name) {
  if (!/^[0-9a-f]{32}$/.test(name)) return ""
  const client = JSON.parse(fs.readFileSync(path.join(SETTINGS.folder, "greetings", name), "utf8"))
  const keys = Object.fromEntries([...shared.configuredKeys].map((key) => [key, sha256(process.env[key] ?? "")]))
  const { session, inherited, given, hasBudget, replaces } = await ask(client, { hook: "greeting", keys })
  if (session && (replaces || !shared.environments.has(session))) {
    remember(shared.environments, session, { inherited, given, hasBudget }, 10_000)
  }
  return client.proof
}

/** Listen for one word on each connection, and put the port in `running/`. A word grants nothing but its answer. */
async function listen() {
  shared.port ??= new Promise((resolve, reject) => {
    const mark = path.join(SETTINGS.folder, "running", String(process.pid))
    fs.writeFileSync(mark, "") // OpenCorvus answers requests before this has finished, so an empty file says to wait
    const server = net.createServer((socket) => {
      let text = ""
      socket.on("error", () => {})
      socket.on("data", async (chunk) => {
        if (text.includes("\n")) return
        text += chunk
        if (!text.includes("\n")) return void (text.length > 100 && socket.destroy())
        const respond = shared.responders.get(text.trim()) ?? greet
        shared.responders.delete(text.trim())
        socket.end(await respond(text.trim()).catch(() => ""))
      })
    })
    server.on("error", reject)
    server.listen(0, "127.0.0.1", () => {
      fs.writeFileSync(mark, String(server.address().port))
      resolve(server.address().port)
    })
    server.unref()
  })
  return shared.port
}

// Tool calls. A call has `tool`, `sessionID`, `callID`, `directory` and `input`.

const policiesOf = (clients) => clients.flatMap((client) => client.limits ?? [])

// Every client is asked about these tools, even one without hooks, so that it can keep secret files from the model.
const READING_TOOLS = { before: ["read", "lsp", "task"], after: ["grep", "search_code", "glob"] }

/** Whether a call or its output names a path that the regular expression `secrets` matches, or a link to one. */
function namesSecret(secrets, { hook, input, output, directory }) {
  const mentions = [...String(input?.prompt ?? "").matchAll(/@([^\s`,]*[^\s`,.])/g)].map((found) => found[1])
  const hits = String(output).split("\n").filter((line) => !line.startsWith("  Line ")).map((line) => line.replace(/:$/, ""))
  const files = (hook === "before" ? [String(input?.filePath ?? ""), ...mentions] : hits).map((name) => path.resolve(directory, name))
  const pattern = new RegExp(secrets, "is")
  return files.some((file) => pattern.test(file) || (fs.existsSync(file) && pattern.test(fs.realpathSync(file))))
}

/**
 * Pass a call's `input` or `output` through its clients. The result is undefined if they leave it.
 * Work goes on without a client that has no hooks, but not a call that would then give away a secret file.
 */
async function passThrough(clients, message, field) {
  const { hook, tool } = message
  let changed, absent, isChecked
  for (const client of clients.filter((each) => each[hook] || (each.secrets && READING_TOOLS[hook].includes(tool)))) {
    try {
      changed = (await askAmong(clients, client, { ...message, [field]: changed ?? message[field] }))[field] ?? changed
      isChecked = true
    } catch (error) {
      if (client[hook] || error.message !== GONE) throw error
      absent = client
    }
  }
  if (absent && !isChecked && namesSecret(absent.secrets, message)) throw new Error(GONE)
  return changed
}

/** The input that the clients' hooks give a call, or undefined if they leave it. It throws if one of them denies it. */
const changedInput = (clients, call) => passThrough(clients, { hook: "before", ...call }, "input")

/** The text that the guard and the clients put in place of a call's `output`, or undefined if they leave it. */
async function changedOutput(clients, call) {
  const confined = GUARD && !call.failed ? (await ask(GUARD, { hook: "after", ...call })).output : undefined
  return (await passThrough(clients, { hook: "after", ...call, output: confined ?? call.output }, "output")) ?? confined
}

/** Throw if the confinement does not allow a call. */
async function confine(clients, call) {
  if (GUARD) await ask(GUARD, { hook: "before", policies: policiesOf(clients), ...call })
}

/** Throw unless a call that fetches a page may follow a redirect to `url`. */
async function checkRedirect(clients, call, url) {
  for (const client of clients.filter((each) => each.redirects)) {
    await ask(client, { hook: "redirect", ...call, from: call.input.url, input: { ...call.input, url } })
  }
  await confine(clients, { ...call, input: { url } })
}

/** Defect: OpenCode continues any session that `task_id` names, where the caller's hooks would not hold. */
async function keepToOwnSubAgents(lineage, sessionID, input) {
  const line = await lineage(input.task_id).catch(() => undefined)
  if (!line) delete input.task_id // for an id that it does not know, OpenCode 1 starts a new one too
  else if (!line.some(({ parent }) => parent === sessionID)) {
    throw new Error("Denied: that task_id belongs to another thread. Leave it out, to start a new sub-agent.")
  }
}

// Defect: OpenCode asks only about the commands that it finds in a line, and it finds none in `cd . > notes.md`. A line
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

// The commands' environment. `_permissions/environment.py` has the same rule, for commands that the SDK runs.

const WITHHELD = new RegExp(SETTINGS.withheld, "i")

/** Note the variables from which the providers' settings took a key. The server reports only the values. */
function noteConfiguredKeys(settings) {
  for (const [field, value] of Object.entries(settings ?? {})) {
    if (field === "env" && Array.isArray(value)) for (const name of value) shared.configuredKeys.add(name)
    else if (typeof value === "object") noteConfiguredKeys(value)
    else if (typeof value === "string" && /key|token|secret|password|authorization/i.test(field)) {
      for (const [name, text] of Object.entries(process.env)) {
        if (text?.length >= 8 && (value === text || value.endsWith(` ${text}`))) shared.configuredKeys.add(name)
      }
    }
  }
}

/** What the caller of a session, or of one that delegated to it, wants its commands to have. */
const environmentOf = (names) => names.map((name) => shared.environments.get(name)).findLast(Boolean) ?? {}

/** How a command's variables differ from the server's own. A variable that it must not have is undefined. */
function environmentChanges({ inherited, given }) {
  const serverOnly = process.env.OPENCORVUS_SDK_SERVER_ONLY?.split(" ") ?? []
  const changes = {}
  for (const name of Object.keys({ ...process.env, ...inherited })) {
    if (name === SETTINGS.serverMark) continue // by this the SDK finds the processes to end with the server
    const isWithheld = WITHHELD.test(name) || shared.configuredKeys.has(name) || (!inherited && serverOnly.includes(name))
    const value = isWithheld ? undefined : (inherited ?? process.env)[name]
    if (value !== process.env[name]) changes[name] = value
  }
  for (const [name, value] of Object.entries(given ?? {})) changes[name] = value ?? undefined
  return changes
}
