/** Build an element. Strings among the children become text nodes, never markup. */
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, onclick, ...children) {
  return element("button", { type: "button", className, onclick }, ...children);
}

/** The class that gives a person the same colour everywhere. */
export function colourOf(personId) {
  return `person-${personId % 5}`;
}
