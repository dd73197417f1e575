import { confirm } from "@clack/prompts";

export async function mustAgree(message: string): Promise<void> {
  const choice = await confirm({ message, initialValue: false });
  if (choice !== true) throw new Error("Vetoed by the operator");
}
