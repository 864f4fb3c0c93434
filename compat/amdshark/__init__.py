"""The later name of `shark`."""
