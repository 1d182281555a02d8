"""The command line. Each command is imported only when it runs, so that all start fast."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from stortok_bot import __version__
from stortok_bot.errors import UserError


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see `{self.prog} --help`)")


def _chat_id(text: str) -> int:
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        raise argparse.ArgumentTypeError("must be a number; send /id to the bot for it") from None


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="stortok", description="Stortok, a card game for Telegram groups.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    add = parser.add_subparsers(dest="command", required=True, metavar="COMMAND").add_parser

    add("run", help="run the bot, after creating or upgrading its database").add_argument(
        "--or-demo", action="store_true", help="start the demo if no token is set"
    )
    add("migrate", help="upgrade the database and exit")
    add("export", help="print the record of every finished game as JSON Lines")
    add("doctor", help="check the set-up and say how to fix it").add_argument(
        "--send-to", type=_chat_id, metavar="CHAT_ID", help="also send test messages to that chat"
    )
    add("status", help="count the games and players of a running or stopped bot").add_argument(
        "--json", dest="as_json", action="store_true", help="print one JSON object"
    )
    backup = add("backup", help="copy a live SQLite database, and check the copy")
    backup.add_argument("file", metavar="FILE")
    backup.add_argument("-f", "--force", action="store_true", help="overwrite FILE if it exists")
    add("parse", help="show how typed text is read (JSON Lines on standard input)")
    add("demo", help="play in a local web page, with no token").add_argument(
        "--port", type=int, default=8080, metavar="N", help="default 8080; 0 picks a free port"
    )
    replay = add("replay", help="replay game records")
    replay.add_argument("file", metavar="FILE", help="JSON or JSON Lines; - is standard input")
    replay.add_argument("--json", dest="as_json", action="store_true", help="print the position")
    replay.add_argument(
        "--suggest",
        choices=("easy", "normal", "hard", "auto"),
        help="add the move of that computer level, or of the Auto plan",
    )
    replay.add_argument("--review", action="store_true", help="add each seat's costliest moves")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    try:
        arguments = vars(_parser().parse_args(argv))
        command = import_module(f"stortok_bot.cli.{arguments.pop('command')}")
        return int(command.run(**arguments))
    except UserError as error:
        print("stortok:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep the exit's own flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
