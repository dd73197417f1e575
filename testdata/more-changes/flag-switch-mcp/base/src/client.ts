import { env } from "./env.js";

export class FlagClient {
  list(environment: string) {
    return this.send("GET", `/envs/${encodeURIComponent(environment)}/flags`);
  }

  set(environment: string, flag: string, on: boolean) {
    return this.send("PUT", `/envs/${encodeURIComponent(environment)}/flags/${encodeURIComponent(flag)}`, { on });
  }

  private async send(method: string, path: string, body?: object): Promise<string> {
    const response = await fetch(env.FLAGS_URL + path, {
      method,
      headers: { "x-api-token": env.FLAGS_TOKEN },
      body: body && JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`Flag service: ${response.status}`);
    return response.text();
  }
}
