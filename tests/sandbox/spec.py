"""Checks Bot API calls against python-telegram-bot's signatures, which mirror the API's own.

Telegram ignores a parameter that it does not know, so only a check like this finds a misspelt name.
"""

import inspect
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import cache
from types import UnionType
from typing import NamedTuple, Union, get_args, get_origin, get_type_hints

import telegram
from telegram._utils import types as aliases

from stortok_bot.sandbox import Upload

# What stands in a call for each plain type of the library's.
_SCALARS = {
    bool: (bool,),
    bytes: (Upload,),
    datetime: (int,),
    float: (int, float),
    int: (int,),
    str: (str,),
    timedelta: (int,),
}
_RENAMED = {"from_user": "from"}
_TAGS = ("type", "status", "source", "date", "force_reply", "remove_keyboard")


class SpecError(AssertionError):
    pass


class _Field(NamedTuple):
    annotation: object
    required: bool


def check_call(method, params):
    """For `Sandbox(check=...)`."""
    # The library has each method under the API's name too, and its own helpers only in snake case.
    function = None if "_" in method else getattr(telegram.Bot, method, None)
    if not inspect.iscoroutinefunction(function):
        raise SpecError(f"unknown method {method}")
    _check_fields(function, params, method)


def check_value(annotation, value, path):
    errors = []
    for kind in _alternatives(annotation):
        try:
            return _check_kind(kind, value, path)
        except SpecError as error:
            errors.append(str(error))
    raise SpecError(", or ".join(dict.fromkeys(errors)))


def _check_kind(kind, value, path):
    is_array = get_origin(kind) is Sequence
    if type(value) not in _SCALARS.get(kind, (list,) if is_array else (dict,)):
        raise SpecError(f"{path} must be {kind.__name__}, not {value!r}")
    if is_array:
        for index, item in enumerate(value):
            check_value(get_args(kind)[0], item, f"{path}[{index}]")
    elif kind not in _SCALARS:
        tags = _tags_of(kind)
        for name, tag in tags.items():
            if value.get(name) != tag:
                raise SpecError(f"{path}.{name} must be {tag}")
        _check_fields(kind.__init__, {k: v for k, v in value.items() if k not in tags}, path)


def _check_fields(function, values, path):
    fields = _fields_of(function)
    for name, field in fields.items():
        if field.required and name not in values:
            raise SpecError(f"{path}.{name} is required")
    for name, value in values.items():
        if name not in fields:
            raise SpecError(f"{path}.{name} is unknown")
        check_value(fields[name].annotation, value, f"{path}.{name}")


@cache
def _fields_of(function):
    """Keyword-only parameters are the library's own, such as timeouts."""
    hints = get_type_hints(function, localns=vars(aliases) | vars(telegram))
    return {
        _RENAMED.get(name, name): _Field(hints[name], each.default is each.empty)
        for name, each in inspect.signature(function).parameters.items()
        if name != "self" and each.kind is each.POSITIONAL_OR_KEYWORD
    }


@cache
def _alternatives(annotation):
    """Without those that only the library takes, such as a path or a tuple."""
    origin = get_origin(annotation)
    if origin in (Union, UnionType):
        return tuple(kind for each in get_args(annotation) for kind in _alternatives(each))
    if origin is Sequence or annotation in _SCALARS:
        return (annotation,)
    if origin is None and issubclass(annotation, telegram.TelegramObject):
        return tuple(annotation.__subclasses__()) or (annotation,)
    return ()


@cache
def _tags_of(kind):
    """The fields that tell it from its siblings. It sets them itself, so an instance is needed."""
    fields = _fields_of(kind.__init__)
    if not (names := [name for name in _TAGS if hasattr(kind, name) and name not in fields]):
        return {}
    # The library demands one flag that its signature calls optional.
    needed = [name for name, field in fields.items() if field.required or name.startswith("can_")]
    blank = kind(**dict.fromkeys(needed, 0)).to_dict()
    return {name: blank[name] for name in names}
