"""Brings the .po files in line with the English texts in the source.

Run as `python -m tests.tools.catalogues [source files]`.
"""

import ast
import sys
from copy import deepcopy
from functools import cache
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po, write_po

from stortok_bot.locales import LANGUAGES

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


def sources():
    return sorted([*PACKAGE.glob("views/**/*.py"), *PACKAGE.glob("service/commands/*.py")])


def source_texts(paths=None):
    template = Catalog()
    for path in sources() if paths is None else paths:
        for _line, text, comments, _context in extract_from_file(
            _calls, path, KEYWORDS, comment_tags=["Translators:"], strip_comment_tags=True
        ):
            template.add(text, auto_comments=comments)
    return template


def load(path):
    with path.open("rb") as file:
        return read_po(file)


def part_of(language, source):
    name = ".".join(source.resolve().relative_to(PACKAGE.resolve()).with_suffix("").parts)
    return LOCALES / language / "texts" / f"{name.removeprefix('service.')}.po"


@cache
def whole(language):
    catalogue = Catalog(language)
    for path in sorted((LOCALES / language).glob("**/*.po")):
        for message in load(path):
            if message.id and (message.id not in catalogue or not unfinished([message])):
                del catalogue[message.id]
                catalogue[message.id] = message
    return catalogue


def text_of(language, template):
    """A reworded text keeps its old translation, marked fuzzy and so not shown."""
    name, plurals = Locale.parse(language).english_name, get_plural(language)
    header = HEADER.format(name=name, language=language, plurals=plurals).rstrip()
    catalogue, body = deepcopy(whole(language)), BytesIO()
    catalogue.update(template)
    write_po(body, catalogue, width=100, omit_header=True, no_location=True, ignore_obsolete=True)
    return f"{header}\n\n{body.getvalue().decode().strip()}\n"


def unfinished(catalogue):
    """The English texts whose translation is missing or fuzzy."""
    return [
        message.id
        for message in catalogue
        if message.id
        and (message.fuzzy or not all(message.string if message.pluralizable else [message.string]))
    ]


def main():
    chosen = [Path(name) for name in sys.argv[1:]] or sources()
    for language in LANGUAGES[1:]:
        whole(language)
        for source in chosen:
            path, template = part_of(language, source), source_texts([source] * source.exists())
            if not len(template):
                path.unlink(missing_ok=True)
                continue
            path.write_text(text_of(language, template), "utf-8", newline="\n")
            if left := unfinished(load(path)):
                print(f"{path}: {len(left)} left to translate")


if __name__ == "__main__":
    main()
