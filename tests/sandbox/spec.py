"""Checks Bot API calls against the published specification, where a copy of it is at hand.

The copy is `api.json` from PaulSonOfLars/telegram-bot-api-spec. Telegram ignores a parameter that
it does not know, so only a check like this one finds a misspelt name.
"""

import json
import os
from functools import cache
from pathlib import Path

from stortok_bot.sandbox import Upload

_BESIDE_THE_CHECKOUT = Path(__file__).resolve().parents[3] / "shared" / "telegram-bot-api.json"
SPEC_FILE = Path(os.environ.get("BOT_API_SPEC", _BESIDE_THE_CHECKOUT))
SCALARS = {
    "Boolean": (bool,),
    "Float": (int, float),
    "InputFile": (Upload,),
    "Integer": (int,),
    "String": (str,),
}


class SpecError(AssertionError):
    pass


class Spec:
    """Call it with a method and its parameters, as `Sandbox(check=...)` does."""

    def __init__(self, document):
        self.methods = document["methods"]
        self.types = document["types"]

    def __call__(self, method, params):
        if method not in self.methods:
            raise SpecError(f"unknown method {method}")
        self.check_fields(self.methods[method], params, method)

    def check_fields(self, owner, values, path):
        fields = {field["name"]: field for field in owner.get("fields", [])}
        for name, field in fields.items():
            if field["required"] and name not in values:
                raise SpecError(f"{path}.{name} is required")
        for name, value in values.items():
            if name not in fields:
                raise SpecError(f"{path}.{name} is unknown")
            # The sandbox has already put the upload in the place of its "attach://" string.
            attached = (
                ["InputFile"] if name == "media" and "String" in fields[name]["types"] else []
            )
            self.check_value(fields[name]["types"] + attached, value, f"{path}.{name}")
            fixed = fields[name].get("description", "").rpartition(", must be ")[2]
            if name == "type" and fixed.isidentifier() and value != fixed:
                raise SpecError(f"{path}.type must be {fixed}")

    def check_value(self, type_names, value, path):
        errors = []
        for type_name in type_names:
            try:
                return self.check_type(type_name, value, path)
            except SpecError as error:
                errors.append(str(error))
        raise SpecError(", or ".join(dict.fromkeys(errors)))

    def check_type(self, type_name, value, path):
        is_array = type_name.startswith("Array of ")
        if type(value) not in SCALARS.get(type_name, (list,) if is_array else (dict,)):
            raise SpecError(f"{path} must be {type_name}, not {value!r}")
        if is_array:
            for index, item in enumerate(value):
                self.check_type(type_name.removeprefix("Array of "), item, f"{path}[{index}]")
        elif type_name not in SCALARS:
            if subtypes := self.types[type_name].get("subtypes"):
                self.check_value(subtypes, value, path)
            else:
                self.check_fields(self.types[type_name], value, path)


@cache
def load_checker():
    """The checker to pass as `Sandbox(check=...)`, or None without the specification."""
    return Spec(json.loads(SPEC_FILE.read_bytes())) if SPEC_FILE.is_file() else None
