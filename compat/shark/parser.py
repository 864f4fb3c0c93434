"""`parser`, which scripts extend, and `shark_args`, which they may change."""

import argparse

from ._flags import FLAGS

# --help is left to the script's own parsing, which knows the script's flags too.
_own = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
for _name, _meaning in FLAGS.items():
    _own.add_argument(f"--{_name}", **_meaning)

parser = argparse.ArgumentParser(
    description="SHARK runner.", parents=[_own], allow_abbrev=False, conflict_handler="resolve"
)
shark_args, unknown = _own.parse_known_args()
