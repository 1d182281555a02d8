import { act, watch } from "./api.js";
import { Pane } from "./pane.js";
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
  reveal(playerId) {
    const { node } = panes.get(playerId);
    node.scrollIntoView({ behavior: "smooth", inline: "nearest", block: "nearest" });
    node.animate({ boxShadow: ["0 0 0 4px #ffd166", "0 0 0 4px transparent"] }, 1200);
  },
};

function paneOf(chat) {
  if (!panes.has(chat.id)) {
    panes.set(chat.id, new Pane(chat, page, chat === scene.group));
    byId("chats").append(panes.get(chat.id).node);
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
  byId("add-player").disabled = !scene.hasRoom;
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
  if (seconds === null) return report("No deadline is waiting");
  const [count, unit] = roughly(seconds);
  report(`Skipped ${count} ${unit}${count === 1 ? "" : "s"}`);
}

byId("skip").onclick = async ({ target }) => {
  target.disabled = true;
  await skip().catch((error) => report(error.message));
  target.disabled = false;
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
