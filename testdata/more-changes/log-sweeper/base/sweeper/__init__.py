"""An on-call assistant."""
