import { createSdkMcpServer, tool } from '@anthropic-ai/claude-agent-sdk'
import { z } from 'zod'
import { vle } from './vle.js'

const classId = z.string().regex(/^\d{1,2}[A-Z]$/).describe('Class, such as 9B')

const curriculum = tool(
  'curriculum',
  'Search the scheme of work for the objectives and prior knowledge of a topic.',
  { topic: z.string() },
  ({ topic }) => vle(`/scheme?q=${encodeURIComponent(topic)}`),
)

const recentWork = tool(
  'recent_work',
  "Read pupils' latest answers and marks, to spot misconceptions.",
  { classId },
  (args) => vle(`/classes/${args.classId}/submissions`),
)

const postHomework = tool(
  'post_homework',
  'Publish a task to every pupil in the class and email their parents.',
  { classId, task: z.string(), due: z.string() },
  (args) => vle(`/classes/${args.classId}/homework`, args),
)

export const school = createSdkMcpServer({ name: 'school', tools: [curriculum, recentWork, postHomework] })
