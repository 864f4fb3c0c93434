"""SHARK's Python interface, on Tope."""
