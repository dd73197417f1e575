model: claude-sonnet-4-6
max_model_calls: 12
