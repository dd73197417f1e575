import { Sandbox } from '@e2b/code-interpreter';

export async function compute(code: string): Promise<string> {
  const box = await Sandbox.create({ allowInternetAccess: false });
  try {
    const { error, logs } = await box.runCode(code, { timeoutMs: 20_000 });
    if (error) throw new Error(error.value);
    return logs.stdout.join('');
  } finally {
    await box.kill();
  }
}
