export const handler =
  <A>(fn: (args: A) => Promise<string>) =>
  async (args: A) => {
    try {
      return { content: [{ type: "text" as const, text: await fn(args) }] };
    } catch (e) {
      return { isError: true, content: [{ type: "text" as const, text: String(e) }] };
    }
  };
