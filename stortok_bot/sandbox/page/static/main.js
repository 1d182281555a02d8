import { act, watch } from "./api.js";
import { followTurn } from "./focus.js";
import { Pane } from "./pane.js";
import { addTab } from "./tabs.js";
import { formatMoment, now, refreshMoments, roughly, setClock } from "./time.js";

const STATUS_MILLISECONDS = 4000;
const byId = (id) => document.getElementById(id);
const panes = new Map();
let scene, actorId, statusTimer;

const page = {
  get bot() {
    return scene.bot;
  },
  actAs(playerId) {
    actorId = playerId;
    show(scene);
  },
  get group() {
    return panes.get(scene.group.id);
  },
  get players() {
    return scene.players;
  },
  pane: (chatId) => panes.get(chatId),
};

function paneOf(chat) {
  if (!panes.has(chat.id)) {
    const pane = new Pane(chat, page, chat === scene.group);
    panes.set(chat.id, pane);
    byId("chats").append(pane.node);
    addTab(pane);
  }
  return panes.get(chat.id);
}

function show(next) {
  if (next !== scene) setClock(next.now);
  scene = next;
  const { group, players } = scene;
  const actor = players.find((player) => player.id === actorId) ?? players[0];
  paneOf(group).showGroup(group, players, actor);
  for (const player of players) paneOf(player).showPrivate(player);
  if (players.some((player) => player.onTurn)) byId("guide").hidden = true;
  byId("add-player").ariaDisabled = String(!scene.hasRoom);
  followTurn();
  tick();
}

function tick() {
  byId("clock").textContent = formatMoment(now(), "wT");
  refreshMoments();
}

function report(text) {
  byId("status").value = text;
  clearTimeout(statusTimer);
  statusTimer = setTimeout(() => (byId("status").value = ""), STATUS_MILLISECONDS);
}

async function skip() {
  const { seconds } = await act("skip");
  if (seconds === null) return report("No clock is running. A solo game has none.");
  const [count, unit] = roughly(seconds);
  report(`Skipped ${count} ${unit}${count === 1 ? "" : "s"}`);
}

// A button that is really disabled would lose the keyboard's focus.
byId("skip").onclick = async ({ target }) => {
  if (target.ariaDisabled === "true") return;
  target.ariaDisabled = "true";
  await skip().catch((error) => report(error.message));
  target.ariaDisabled = "false";
};
byId("add-player").onclick = () =>
  act("add-player").then(
    ({ player }) => page.actAs(player),
    (error) => report(error.message),
  );

const ticker = setInterval(tick, 1000);
await watch(show);
clearInterval(ticker);
clearTimeout(statusTimer);
byId("status").value = "The demo has stopped. Start it again, and reload this page.";
byId("chats").inert = true;
