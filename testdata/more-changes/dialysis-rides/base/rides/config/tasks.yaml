assess:
  description: List the patients due on {day} and check the travel notes of each.
  expected_output: One line per patient with session time and vehicle type.
  agent: assessor

dispatch:
  description: Find and book a ride on {day} for each patient who was assessed.
  expected_output: A run sheet that also names anyone left without a ride.
  agent: dispatcher
