export abstract class BaseTool {
  abstract readonly name: string;
  abstract readonly description: string;
  abstract readonly properties: Record<string, { type: "string"; description: string }>;
  readonly needsConfirmation: boolean = false;

  abstract execute(args: Record<string, string>): Promise<string>;
}
