"""An event loop on a clock of its own."""

import asyncio
import selectors


class SimulatedLoop(asyncio.SelectorEventLoop):
    """With nothing to do, it skips to its next timer. Or else only the test moves `now`."""

    def __init__(self, *, skips_waits=True):
        self.now = 0.0
        super().__init__(_Skipping(self) if skips_waits else None)

    def time(self):
        return self.now


class _Skipping(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        assert timeout is not None, "everything waits, and no timer is set"
        self._loop.now += timeout + 1e-6  # or a wait below the clock's resolution never ends
        return []
