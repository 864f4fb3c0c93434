"""SHARK's flags, which scripts and pytest share."""

from typing import Any

FLAGS: dict[str, dict[str, Any]] = {
    "device": {"default": "cpu", "help": "where models run (default: cpu)"},
    "save_mlir": {"action": "store_true", "help": "write each program into repro_dir"},
    "save_vmfb": {"action": "store_true", "help": "write each compiled module into repro_dir"},
    "repro_dir": {"default": "./shark_tmp", "help": "default: ./shark_tmp"},
    "num_warmup_iterations": {"type": int, "default": 5, "help": "calls before a timing"},
    "num_iterations": {"type": int, "default": 100, "help": "calls that are timed"},
    "local_tank_cache": {"default": None, "help": "a folder for downloaded models"},
    "update_tank": {"action": "store_true", "help": "no effect: a changed model is always fetched"},
    "force_update_tank": {"action": "store_true", "help": "drop a cached model before using it"},
}
