"""Arrears Nudger."""
