"""The time zones of cities and countries, by their names in any of our languages."""

import re
from collections.abc import Iterable, Iterator, Sequence
from importlib.resources import files
from typing import Final

from babel import Locale

from stortok_bot.language.tokens import fold

_LONGEST_NAME: Final = 5  # words


class Places:
    """`more` adds names, with `|` between them, to zones or to a country's code."""

    def __init__(
        self,
        languages: Sequence[str],
        *,
        endings: Iterable[str],
        not_places: Iterable[str],
        more: Iterable[tuple[str, str]],
    ) -> None:
        self._ending = re.compile(rf"(?<=\w\w\w)({'|'.join(endings)})$")
        self._not_places = frozenset(not_places)
        listing = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
        rows = [line.split("\t") for line in listing.splitlines() if not line.startswith("#")]
        countries: dict[str, str] = {}
        for country, _, zone, *_ in rows:
            countries[country] = f"{countries.get(country, '')} {zone}".strip()
        zones = [row[2] for row in rows]
        aliases = files("tzdata").joinpath("zones").read_text(encoding="utf-8").split()
        places = {name: name for name in aliases if "/" in name and not name.startswith("Etc/")}
        places |= {zone.rpartition("/")[2]: zone for zone in zones}
        for locale in map(Locale.parse, languages):
            cities = {zone: locale.time_zones.get(zone, {}).get("city") for zone in zones}
            places |= {city: zone for zone, city in cities.items() if city}
            places |= {locale.territories[code]: each for code, each in countries.items()}
        for key, names in more:
            places |= dict.fromkeys(names.split("|"), countries.get(key, key))
        self._zones: dict[str, str] = {}
        self._beginnings: set[str] = set()
        for name, found in places.items():
            stems = [
                self._stem(word) for word in re.findall(r"[^\W_]+", fold(name).replace("’", ""))
            ]
            self._zones["".join(stems)] = found
            self._beginnings.update("".join(stems[:end]) for end in range(1, len(stems)))

    def find(self, words: Sequence[str], at: int) -> Iterator[tuple[int, str]]:
        """The end of each name that begins at `at`, and its zones with spaces between them."""
        name = ""
        for end in range(at + 1, min(at + _LONGEST_NAME, len(words)) + 1):
            word = words[end - 1]
            # `Московское` loses six letters, but `Минское` only two.
            shorter, longer = name + self._stem(word), name + self._stem(word, 3)
            found = self._zones.get(shorter) or self._zones.get(longer)
            if found and (name or word not in self._not_places):
                yield end, found
            name = shorter
            if name not in self._beginnings:
                return

    def _stem(self, word: str, longest_ending: int = 99) -> str:
        """The same for `Москва` and `Москве`, and for `Tokyo` and `Tokyotid`."""
        ending = self._ending.search(word, max(len(word) - longest_ending, 0))
        return word[: ending.start()] if ending else word
