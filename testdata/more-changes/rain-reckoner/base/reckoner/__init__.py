"""Rainfall statistics."""
