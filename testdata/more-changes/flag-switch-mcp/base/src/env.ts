import { z } from "zod";

export const env = z
  .object({
    FLAGS_URL: z.string().url(),
    FLAGS_TOKEN: z.string(),
    WRITABLE_ENVS: z.string().default("dev,staging"),
  })
  .parse(process.env);
