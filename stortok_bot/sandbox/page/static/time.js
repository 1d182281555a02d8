// The simulation's clock, which runs ahead of the real one after a skip.

const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const PARTS = {
  w: { weekday: "short" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
};

let lead = 0;

export const now = () => Date.now() / 1000 + lead;

export function setClock(seconds) {
  lead = seconds - Date.now() / 1000;
}

/** A length of time in its largest unit, as [count, unit]. */
export function roughly(seconds) {
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size) ?? UNITS.at(-1);
  return [Math.round(seconds / size), unit];
}

/** A moment in the reader's zone. `format` is Telegram's: "r", or letters from PARTS. */
export function formatMoment(seconds, format, language = "en") {
  const locale = language === "en" ? "en-GB" : language;
  if (format === "r") return new Intl.RelativeTimeFormat(locale).format(...roughly(seconds - now()));
  const moment = new Date(seconds * 1000);
  return [...format].map((letter) => moment.toLocaleString(locale, PARTS[letter])).join(" ");
}

export function refreshMoments() {
  for (const node of document.querySelectorAll("time[data-format]")) {
    const { unix, format } = node.dataset;
    const text = formatMoment(Number(unix), format, node.closest("[lang]").lang);
    if (node.textContent !== text) node.textContent = text;
  }
}
