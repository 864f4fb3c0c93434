"""A fork waits for the calls under way, so that the child gets every module in one piece."""

import os
import threading
import weakref

from . import _native

_lock = threading.RLock()
_live: weakref.WeakKeyDictionary[object, _native.Context | _native.Trainer]
_live = weakref.WeakKeyDictionary()
_paused: list[_native.Context | _native.Trainer] = []


def register(holder: object, shared: _native.Context | _native.Trainer) -> None:
    """It is paused at each fork, for as long as its holder lives."""
    with _lock:
        _live[holder] = shared


def _pause() -> None:
    _lock.acquire()
    _paused.extend(_live.values())
    for shared in _paused:
        shared.pause()


def _resume(in_child: bool) -> None:
    while _paused:
        _paused.pop().resume(in_child)
    _lock.release()


os.register_at_fork(
    before=_pause, after_in_parent=lambda: _resume(False), after_in_child=lambda: _resume(True)
)
