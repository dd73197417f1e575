import fs from "node:fs/promises";
import path from "node:path";
import { BaseTool } from "../BaseTool.js";

const ROOT = path.resolve("content");

function locate(page: string): string {
  const full = path.resolve(ROOT, page);
  if (!full.startsWith(ROOT + path.sep)) throw new Error(`${page} is outside the site`);
  return full;
}

export class ReadPage extends BaseTool {
  name = "read_page";
  description = "Return the Markdown source of one document. Use it before editing.";
  properties = { page: { type: "string", description: "Path under content/" } } as const;

  async execute({ page }: Record<string, string>) {
    return fs.readFile(locate(page), "utf8");
  }
}

export class WritePage extends BaseTool {
  name = "write_page";
  description = "Replace the whole Markdown source of one document.";
  properties = {
    page: { type: "string", description: "Path under content/" },
    markdown: { type: "string", description: "The new text" },
  } as const;

  async execute({ page, markdown }: Record<string, string>) {
    await fs.writeFile(locate(page), markdown);
    return `Saved ${page}`;
  }
}
