import { Sandbox } from "@vercel/sandbox";

export async function simulate(source: string): Promise<string> {
  const vm = await Sandbox.create({ runtime: "node22", timeout: 60_000 });
  try {
    const run = await vm.runCommand("node", ["-e", source]);
    if (run.exitCode !== 0) throw new Error(await run.stderr());
    return await run.stdout();
  } finally {
    await vm.stop();
  }
}
