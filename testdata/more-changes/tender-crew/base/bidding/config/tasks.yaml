read_tender:
  description: Download tender <reference>{reference}</reference> and list its requirements.
  expected_output: Bullet points for scope, value, deadlines and exclusions.
  agent: reader

advise:
  description: Write the memo, save it, and mail it to bids@harlow-civil.example.
  expected_output: The memo in Markdown.
  agent: writer
