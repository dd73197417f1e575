import { confirm } from "@inquirer/prompts";

export async function officeSaysYes(message: string) {
  return confirm({ message, default: false });
}
