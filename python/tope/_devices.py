"""tope.devices. The command asks the drivers, so that none is loaded into this process."""

from dataclasses import dataclass, fields

from . import _command


@dataclass(frozen=True)
class Device:
    """As tope_devices.h describes one."""

    name: str
    problem: str | None
    model: str | None
    architecture: str | None
    memory_bytes: int
    note: str | None


def devices() -> list[Device]:
    """What can run here, and why the rest cannot."""
    rows = _command.report(["devices"])["devices"]
    return [Device(*(row[field.name] for field in fields(Device))) for row in rows]
