import { basename, join } from "node:path";
import { env } from "./env.js";

const writable = env.WRITABLE_ENVS.split(",");

export function assertWritable(environment: string): void {
  if (!writable.includes(environment)) {
    throw new Error(`${environment} is read-only`);
  }
}

export const reportPath = (name: string) => join("reports", basename(name));
