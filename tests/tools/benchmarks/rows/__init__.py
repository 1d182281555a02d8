"""The rows of `make bench`. To add one, add a module here.

A row is a public async generator that takes the `Run` and yields `Finding`s. Its function's name
selects it on the command line.
"""

from importlib import import_module
from inspect import isasyncgenfunction
from pkgutil import iter_modules


def find_rows():
    modules = [import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__)]
    return {
        name: row
        for module in modules
        for name, row in vars(module).items()
        if isasyncgenfunction(row) and not name.startswith("_")
    }
