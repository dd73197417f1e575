name: Stripes
description: Rate an AI agent from its repository, and stop pull requests that weaken its safeguards.
branding:
  icon: shield
  color: orange

inputs:
  token:
    description: "Reads the repository and posts the check run. It needs contents: read and checks: write."
    default: ${{ github.token }}
  path:
    description: The agent's folder, from the repository's root. By default, the policy's targets, or else the whole repository.
    default: .
  min-stripes:
    description: Fail below this many stripes, from 0 to 7. The stricter of this and the policy applies.
    default: "0"
  min-ladder:
    description: Fail below this provisional ladder level, from 0 to 6. The stricter of this and the policy applies.
    default: "0"

outputs:
  passed:
    description: Whether the gate holds, as true or false.
  stripes:
    description: The stripes, from 0 to 7; the low end of a range. Empty if no agent was found.
  ladder:
    description: The provisional ladder level, from 0 to 6.
  score:
    description: The score, from 0.0 to 100.0.
  binding:
    description: What sets the stripes. One of basics, safety, demonstration, score and none.
  report:
    description: The path of the JSON report, from the workspace.

runs:
  using: docker
  image: Dockerfile
