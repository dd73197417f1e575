import { readFile, realpath, writeFile } from "node:fs/promises"
import path from "node:path"

export class Workspace {
  constructor(readonly root: string) {}

  private async locate(file: string) {
    const src = await realpath(path.join(this.root, "src"))
    const target = await realpath(path.resolve(this.root, file))
    if (!target.startsWith(src + path.sep)) throw new Error(`${file} is outside src/`)
    return target
  }

  async metafile() {
    return JSON.parse(await readFile(path.join(this.root, "meta.json"), "utf8"))
  }

  async read(file: string) {
    return readFile(await this.locate(file), "utf8")
  }

  async write(file: string, text: string) {
    await writeFile(await this.locate(file), text)
  }
}
