"""Brings the .po files in line with the English texts in the source, or starts a new one.

Run as `python -m tests.tools.catalogues [new-language]`.
"""

import argparse
import ast
import re
from io import BytesIO
from pathlib import Path

from babel import Locale, localedata
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from stortok_bot.locales import DEFAULT_LANGUAGE

PACKAGE = Path(__file__).parents[2] / "stortok_bot"
LOCALES = PACKAGE / "locales"
KEYWORDS = {"_": None, "gettext": None, "later": None, "ngettext": (1, 2)}
KEYWORDS |= dict.fromkeys(("Action", "phrase", "command"), (2,))

# Babel's own header holds dates and its version, which would change with no change of text.
HEADER = r"""# Stortok in {name}.
msgid ""
msgstr ""
"Project-Id-Version: stortok\n"
"Language: {language}\n"
"Plural-Forms: {plurals}\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=utf-8\n"
"Content-Transfer-Encoding: 8bit\n"
"""


def _calls(file, keywords, comment_tags, options):
    """Babel's own reader takes any bare `_` for a call, so `_.locale` can cost a plural."""
    source = file.read().decode()
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        texts = tuple(each.value if isinstance(each, ast.Constant) else None for each in call.args)
        if name in keywords and texts:
            above = lines[call.lineno - 2].strip().removeprefix("# ")
            yield call.lineno, name, texts, [above] if above.startswith(tuple(comment_tags)) else []


def source_texts():
    template = Catalog()
    for path in sorted([*PACKAGE.glob("views/**/*.py"), *PACKAGE.glob("service/commands/*.py")]):
        for _line, text, comments, _context in extract_from_file(
            _calls, path, KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            template.add(text, auto_comments=comments)
    return template


def load(path):
    with path.open("rb") as file:
        return read_po(file)


def start(path):
    language = path.parent.name
    path.parent.mkdir(exist_ok=True)
    name, plurals = Locale.parse(language).english_name, get_plural(language)
    path.write_text(HEADER.format(name=name, language=language, plurals=plurals), "utf-8")


def update(path, template):
    """A reworded text keeps its old translation, marked fuzzy and so not shown."""
    header = path.read_text("utf-8").partition("\n\n")[0].rstrip()
    catalogue, body = load(path), BytesIO()
    catalogue.update(template)
    write_po(body, catalogue, width=100, omit_header=True, no_location=True, ignore_obsolete=True)
    path.write_text(f"{header}\n\n{body.getvalue().decode().strip()}\n", "utf-8", newline="\n")


def unfinished(catalogue):
    """The English texts whose translation is missing or fuzzy."""
    return [
        message.id
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def _language(code):
    # The bot drops the region from Telegram's codes, so it would never pick pt_BR.
    if not re.fullmatch("[a-z]{2}", code) or not localedata.exists(code):
        raise argparse.ArgumentTypeError(f"{code!r} is not a two-letter language code, such as de")
    if code == DEFAULT_LANGUAGE:
        raise argparse.ArgumentTypeError("English is in the source and needs no catalogue")
    return code


def main(arguments=None, folder=LOCALES):
    parser = argparse.ArgumentParser(prog="python -m tests.tools.catalogues", description=__doc__)
    parser.add_argument("language", nargs="?", type=_language, help="start this catalogue")
    language = parser.parse_args(arguments).language
    if language and not (new := folder / language / "texts.po").exists():
        start(new)
    template = source_texts()
    for path in sorted(folder.glob("*/texts.po")):
        update(path, template)
        left = len(unfinished(load(path)))
        print(f"{path.parent.name}: {left} of {len(template)} left to translate")


if __name__ == "__main__":
    main()
