model: gemini-2.5-flash
max_llm_calls: 20
