// Turns a message's text and entities into nodes. Both count in UTF-16 units, as strings do here.

import { button, element } from "./dom.js";

const TAGS = {
  blockquote: "blockquote",
  bold: "b",
  code: "code",
  italic: "i",
  pre: "pre",
  strikethrough: "s",
  underline: "u",
};
const ADDRESS_OR_COMMAND = /(https:\/\/t\.me\/[\w/?=&%-]+|(?<![\p{L}\d/])\/[a-z]\w*(?:@\w+)?)/iu;

export function richText({ text, entities }, pane) {
  const waiting = [...entities];

  function nodes(start, end, isLiteral) {
    const plain = (piece) => (isLiteral ? [piece] : withGaps(piece, pane));
    const result = [];
    while (waiting.length && waiting[0].offset < end) {
      const entity = waiting.shift();
      result.push(...plain(text.slice(start, entity.offset)));
      start = entity.offset + entity.length;
      const inner = nodes(entity.offset, start, isLiteral || ["code", "pre", "text_link"].includes(entity.type));
      result.push(wrap(entity, inner, pane));
    }
    return [...result, ...plain(text.slice(start, end))];
  }

  return element("div", { className: "text" }, ...nodes(0, text.length, false));
}

/** Blank lines are drawn low, so that a whole turn fits on a laptop's screen. */
function withGaps(text, pane) {
  return text.split(/(?<=\n)(\n)/).flatMap((piece, index) =>
    index % 2 ? element("span", { className: "gap" }, piece) : withLinks(piece, pane),
  );
}

function withLinks(text, pane) {
  const follow = (piece) => (piece.startsWith("/") ? pane.say(piece) : pane.open(piece));
  return text
    .split(ADDRESS_OR_COMMAND)
    .map((piece, index) => (index % 2 ? button("link", () => follow(piece), piece) : piece));
}

function wrap(entity, children, pane) {
  if (entity.type === "text_link") return button("link", () => pane.open(entity.url), ...children);
  const tag = entity.type === "date_time" ? "time" : TAGS[entity.type] ?? "span";
  const node = element(tag, { className: entity.type }, ...children);
  if (entity.date_time_format) {
    Object.assign(node.dataset, { unix: entity.unix_time, format: entity.date_time_format });
  }
  if (["expandable_blockquote", "spoiler"].includes(entity.type)) makeFolding(node);
  return node;
}

function makeFolding(node) {
  Object.assign(node, { role: "button", tabIndex: 0, ariaExpanded: "false" });
  node.onclick = ({ target }) => {
    if (!target.closest(".link")) node.ariaExpanded = String(node.ariaExpanded !== "true");
  };
  node.onkeydown = (event) => {
    if (event.target !== node || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    node.click();
  };
}
