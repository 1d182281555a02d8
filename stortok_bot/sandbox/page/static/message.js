// One message: its bubble and its buttons.

import { button, colourOf, element } from "./dom.js";
import { richText } from "./text.js";
import { formatMoment } from "./time.js";

export function messageNode(message, pane) {
  if (message.notice) return element("p", { className: "notice" }, message.notice);
  const reply = button("reply", () => pane.replyTo(message), "Reply");
  reply.tabIndex = -1;
  const bubble = element(
    "div",
    { className: "bubble" },
    pane.isGroup && element("b", { className: "sender" }, message.sender),
    message.replyTo && quotation(message.replyTo),
    message.file && attachment(message.file),
    richText(asShown(message), pane),
    footer(message, reply),
  );
  const className = message.fromBot ? "bot" : `human ${colourOf(message.senderId)}`;
  const rows = message.keyboard.map((row) =>
    element("div", { className: "keys" }, ...row.map((each) => key(each, message, pane))),
  );
  const node = element("article", { className, tabIndex: -1 }, bubble, ...rows);
  Object.assign(node.dataset, { id: message.id }, message.turn && { turn: message.turn });
  node.classList.toggle("wide", Boolean(message.file || rows.length));
  return node;
}

/** Telegram hides the payload that a link to the bot sends along with /start. */
function asShown(message) {
  const isStart = !message.fromBot && /^\/start [\w-]+$/.test(message.text);
  return isStart ? { text: "/start", entities: [] } : message;
}

function footer({ rings, edits, sentAt }, reply) {
  const label = "Came with a sound";
  const bell = element("span", { className: "bell", role: "note", title: label }, "🔔");
  return element("footer", {}, reply, rings && bell, edits && "edited ", formatMoment(sentAt, "t"));
}

function quotation({ sender, text }) {
  return element("div", { className: "quotation" }, element("b", {}, sender), " ", text);
}

function attachment({ kind, url, name, size, width, height }) {
  if (kind === "photo") {
    const picture = element("img", { src: url, width, height, alt: "Picture from the bot" });
    return element("a", { className: "photo", href: url, target: "_blank", tabIndex: -1 }, picture);
  }
  const weight = element("small", {}, `${(size / 1024).toFixed(1)} KB`);
  return element("a", { className: "document", href: url, download: name }, name, weight);
}

function key({ text, url, callback_data: data, style = "" }, message, pane) {
  const node = button(`key ${style} ${url ? "outward" : ""}`, press, text);
  node.dataset.data = data ?? url;
  async function press() {
    node.ariaBusy = "true";
    await (url ? pane.open(url) : pane.tap(message, data));
    node.ariaBusy = "false";
  }
  return node;
}
