"""SHARK's helpers for IREE's tools."""
