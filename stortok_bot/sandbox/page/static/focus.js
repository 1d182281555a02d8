// Keeps the keyboard's place while the bot edits and deletes the messages under it.

const CONTROLS = "button, a, [role=button]";
const STEPS = { ArrowUp: -1, ArrowDown: 1 };

const turnsOnShow = () => [...document.querySelectorAll("article[data-turn]")];
let turnsAtLastKey = new Set();
let usesKeyboard = false;

document.addEventListener("pointerdown", () => (usesKeyboard = false));
document.addEventListener("keydown", () => {
  usesKeyboard = true;
  turnsAtLastKey = new Set(turnsOnShow().map((node) => node.dataset.turn));
});

/** Call `change`, which takes `old` away and returns the node that follows it. */
export function keepingFocus(old, change) {
  const focused = old.contains(document.activeElement) && document.activeElement;
  const successor = change();
  if (!focused) return;
  const twin = twinOf(focused, old, successor) ?? successor;
  twin.focus({ preventScroll: !usesKeyboard });
}

/** The same button, or the one that took its place. A second Enter must never make a new move. */
function twinOf(control, old, successor) {
  const [before, after] = [old, successor].map((node) => [...node.querySelectorAll(CONTROLS)]);
  const { data } = control.dataset;
  const same = data && after.find((each) => each.dataset.data === data);
  if (same) return same;
  const isAlike = old.dataset.id === successor.dataset.id && before.length === after.length;
  const isTurn = old.dataset.turn || successor.dataset.turn;
  return isAlike && !isTurn ? after[before.indexOf(control)] : undefined;
}

/** When a key has led to a new turn and its own button is gone, go to that turn's message. */
export function followTurn() {
  const resting = document.activeElement;
  if (!usesKeyboard || !resting.matches("article:not([data-turn])")) return;
  const fresh = turnsOnShow().filter((node) => !turnsAtLastKey.has(node.dataset.turn));
  (fresh.find((node) => node.parentNode === resting.parentNode) ?? fresh[0])?.focus();
}

/** The arrow keys step through every control of a chat, also those that Tab leaves out. */
export function stepByArrows(event, log) {
  const { key, target } = event;
  if (!(key in STEPS) || !(log.contains(target) || target.matches("input"))) return;
  const controls = [...log.querySelectorAll(CONTROLS)];
  const isAhead = (node) => target.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING;
  const others = controls.filter((node) => node !== target);
  const next = STEPS[key] > 0 ? others.find(isAhead) : others.findLast((node) => !isAhead(node));
  next?.focus();
  event.preventDefault();
}
