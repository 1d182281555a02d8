"""`stortok`, but its sweep halts once, between finding tables due and visiting them."""

import asyncio
import runpy
import signal

from stortok_bot.chat.contact import Contact

HALTED = "The sweep has found tables due, and halts"
GO_ON = signal.SIGUSR1
GOING_ON = "The sweep goes on"


def halt_the_sweep_once():
    """Only in that gap does the sweep ask whether the bot still hears."""
    still_hears, may_go_on = Contact.still_hears, asyncio.Event()

    async def halt_and_ask(contact):
        if may_go_on.is_set():
            return await still_hears(contact)
        asyncio.get_running_loop().add_signal_handler(GO_ON, may_go_on.set)
        print(HALTED, flush=True)
        await may_go_on.wait()
        print(GOING_ON, flush=True)
        return True

    Contact.still_hears = halt_and_ask


if __name__ == "__main__":
    halt_the_sweep_once()
    runpy.run_module("stortok_bot", run_name="__main__")
