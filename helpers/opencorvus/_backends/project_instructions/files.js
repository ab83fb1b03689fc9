// A server that ignores a checkout's settings also ignores its AGENTS.md. The plugins here give it to the model.
// They read it once, when the project opens, so that a running command cannot swap it for a link.

import fs from "node:fs"
import path from "node:path"

/** The text of each AGENTS.md from the top of the repository down to the project. A link must stay in the repository. */
export function instructionsOf(directory) {
  const folders = [fs.realpathSync(directory)]
  while (!fs.existsSync(path.join(folders[0], ".git")) && path.dirname(folders[0]) !== folders[0]) {
    folders.unshift(path.dirname(folders[0]))
  }
  const inProject = fs.existsSync(path.join(folders[0], ".git")) ? folders : folders.slice(-1)
  return inProject.flatMap((folder) => {
    const named = path.join(folder, "AGENTS.md")
    if (!fs.existsSync(named)) return []
    const file = fs.realpathSync(named)
    const isSafe = file.startsWith(inProject[0] + path.sep) && /\.md$/i.test(file) && fs.statSync(file).isFile()
    return isSafe ? [`Instructions from: ${named}\n${fs.readFileSync(file, "utf8")}`] : []
  })
}
