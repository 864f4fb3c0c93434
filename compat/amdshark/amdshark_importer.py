"""The later name of `shark.shark_importer`."""

from shark.shark_importer import SharkImporter as AMDSharkImporter

__all__ = ["AMDSharkImporter"]
