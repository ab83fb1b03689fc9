// Shows each session only its own Python tools, under their own names. `_values/tool_names.py` explains the server's names.

const PYTHON_TOOL = /^ocpy__t__([a-z2-7]{6})_(.+)$/
const OUTPUT_TOOL = "StructuredOutput"
const OUTPUT_ORDER = `You must hand in your final answer by calling the ${OUTPUT_TOOL} tool.`
// The SDK judges a call of one of these as that of a built-in tool, whether or not this server has such a tool.
const BUILT_IN = new Set([
  ...["apply_patch", "bash", "codesearch", "edit", "execute", "glob", "grep", "invalid", "list", "lsp", "multiedit"],
  ...["patch", "question", "read", "shell", "skill", "subagent", "task", "todo", "todoread", "todowrite", "webfetch"],
  ...["websearch", "write"],
])

// Returns a function that gives the server's name for the tool that a session's model has called.
export async function showPythonTools(context) {
  const serverNames = new Map() // For each session with Python tools, this maps the shown names to the server's.
  const allNames = async () => (await context.tool.list()).map((tool) => tool.id)

  // Returns a slot's tools by their own names, each with the name to show. That name never depends on the slot.
  async function shownNames(slot) {
    const all = await allNames()
    const own = all.map((id) => PYTHON_TOOL.exec(id)).filter((found) => found && found[1] === slot)
    const isTaken = (name) => BUILT_IN.has(name) || all.includes(name)
    return Object.fromEntries(own.map(([, , name]) => [name, isTaken(name) ? `ocpy__t__python_${name}` : name]))
  }

  async function rename({ sessionID, tools, system }) {
    const found = Object.keys(tools).map((id) => PYTHON_TOOL.exec(id)).filter(Boolean)
    if (!found.length) return void serverNames.delete(sessionID)
    // A session that the SDK did not make has no rule that hides other threads' tools from it.
    const { permissions = [], parentID } = await context.session.get({ sessionID })
    const rule = permissions.findLast(({ action, effect }) => effect === "allow" && PYTHON_TOOL.test(action))
    const slot = rule && PYTHON_TOOL.exec(rule.action)[1]
    const shown = await shownNames(slot)
    const names = new Map()
    for (const [id, itsSlot, name] of found) {
      const tool = tools[id]
      delete tools[id]
      if (itsSlot !== slot || !Object.hasOwn(shown, name)) continue
      if (name === OUTPUT_TOOL && parentID) continue // Only the thread itself gives the run's answer.
      if (name === OUTPUT_TOOL) system.push({ type: "text", text: OUTPUT_ORDER })
      const { $ref, ...input } = tool.input
      if ($ref === "#/$defs/checked-by-python") tool.input = input // `tools.py` explains this reference.
      tools[shown[name]] = tool
      names.set(shown[name], id)
    }
    serverNames.set(sessionID, names)
  }

  // A summary's request has the tools too, and can use the prompt cache only if they are the same.
  for (const hook of ["context", "compaction", "generate"]) await context.session.hook(hook, rename)
  const method = { input: {}, output: {} }
  await context.rpc.register(
    { id: "opencorvus-sdk-python-tools", methods: { names: method, all: method }, events: {} },
    { names: ({ slot }) => shownNames(slot), all: allNames },
  )
  return (sessionID, tool) => serverNames.get(sessionID)?.get(tool) ?? tool
}
