"""Churn analysis agent."""
