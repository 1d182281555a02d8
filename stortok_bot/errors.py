"""The one error that the command line reports without a traceback."""


class UserError(Exception):
    """Bad settings or input. The message is one line that names the cause."""
