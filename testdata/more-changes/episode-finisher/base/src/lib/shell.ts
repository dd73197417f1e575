import { Sandbox } from "@vercel/sandbox";

export async function shell(script: string) {
  const box = await Sandbox.create({
    source: { type: "snapshot", snapshotId: process.env.FFMPEG_SNAPSHOT! },
    timeout: 5 * 60_000,
  });
  try {
    const done = await box.runCommand("bash", ["-c", script]);
    return { exitCode: done.exitCode, stdout: await done.stdout(), stderr: await done.stderr() };
  } finally {
    await box.stop();
  }
}
