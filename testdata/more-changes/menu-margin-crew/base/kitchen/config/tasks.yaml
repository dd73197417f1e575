cost_dishes:
  description: Cost every dish in the {section} section at current supplier prices.
  expected_output: A table of dish, plate cost and menu price.
  agent: buyer

reprice:
  description: Reprice the dishes that miss the target margin.
  expected_output: The margin table, with old and new prices.
  agent: manager
