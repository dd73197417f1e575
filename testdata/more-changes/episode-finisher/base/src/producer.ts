import { stepCountIs, tool, ToolLoopAgent } from "ai";
import { z } from "zod";
import { shell } from "./lib/shell";
import { load, save } from "./lib/studio";

const HOUSE_STYLE = "You finish podcast episodes. Aim for -16 LUFS. Keep show notes under 150 words.";

export const producer = new ToolLoopAgent({
  model: "anthropic/claude-sonnet-4.5",
  instructions: HOUSE_STYLE,
  stopWhen: stepCountIs(12),
  tools: {
    episode: tool({
      description: "The transcript, guest list and a signed link to the audio file.",
      inputSchema: z.object({ number: z.int() }),
      execute: ({ number }) => load(`/episodes/${number}`),
    }),
    analyse: tool({
      description: "Run a bash script that has ffmpeg available, to measure loudness or find silences.",
      inputSchema: z.object({ script: z.string() }),
      needsApproval: true,
      execute: ({ script }) => shell(script),
    }),
    schedule: tool({
      description: "Put the episode and its notes on the public feed at the given time.",
      inputSchema: z.object({ number: z.int(), notes: z.string(), at: z.iso.datetime() }),
      needsApproval: true,
      execute: ({ number, ...release }) => save(`/episodes/${number}/release`, release),
    }),
  },
});
