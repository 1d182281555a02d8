// One chat on the page: its messages, its popups and the line to type in.

import { act } from "./api.js";
import { button, colourOf, element } from "./dom.js";
import { messageNode } from "./message.js";

const TOAST_MILLISECONDS = 4000;

export class Pane {
  #shown = new Map();
  #replyId = null;
  #toastTimer;

  /** `page` gives the bot's names, and switches to a player or to their private chat. */
  constructor(chat, page, isGroup) {
    Object.assign(this, { id: chat.id, page, isGroup });
    this.node = document.getElementById("pane").content.firstElementChild.cloneNode(true);
    this.node.className += isGroup ? " group" : ` private ${colourOf(chat.id)}`;
    this.node.ariaLabel = this.part("h2").textContent = chat.name;
    this.tab = button("", () => this.reveal(), isGroup ? "Group" : chat.name);
    this.part(".avatar").textContent = chat.name[0];
    this.part(isGroup ? "select" : ".actors").remove();
    this.part("form").onsubmit = (event) => this.#submit(event);
    this.part("dialog button").onclick = () => this.part("dialog").close();
    this.part(".replying button").onclick = () => this.replyTo(null);
    this.part(".commands").onclick = () => this.#toggleMenu();
    this.part(".scroller").onclick = () => (this.part(".menu").hidden = true);
    this.part(".start").onclick = () => this.say("/start");
    if (!isGroup) {
      const languages = this.part("select");
      languages.ariaLabel = `${chat.name}'s language`;
      languages.onchange = () => this.#setLanguage(languages.value);
    }
  }

  part(selector) {
    return this.node.querySelector(selector);
  }

  reveal() {
    this.node.scrollIntoView({ behavior: "smooth", inline: "nearest", block: "nearest" });
    this.node.animate({ boxShadow: ["0 0 0 4px #fff", "0 0 0 4px transparent"] }, 1200);
  }

  showGroup(group, players, actor) {
    this.#show(group.messages, actor, `${players.length} people and the bot`);
    const actors = this.part(".actors");
    players.forEach((player, index) => {
      const chip =
        actors.children[index + 1] ??
        actors.appendChild(button(colourOf(player.id), () => this.page.actAs(player.id), player.name));
      chip.ariaPressed = String(player === actor);
    });
  }

  showPrivate(player) {
    this.#show(player.messages, player, player.onTurn ? "on turn" : "private chat with the bot");
    for (const node of [this.node, this.tab]) node.classList.toggle("on-turn", player.onTurn);
    this.part("select").value = player.language;
    this.part(".welcome").textContent = player.welcome || `${player.name} has not opened the bot.`;
    this.part(".welcome").hidden = this.part(".start").hidden = player.started;
    this.part("form").hidden = !player.started;
  }

  async say(text, replyId = null) {
    this.part(".menu").hidden = true;
    this.part(".scroller").scrollTop = 0;
    return this.#act("say", { text, message: replyId });
  }

  async tap(message, data) {
    const player = this.player;
    const answer = await this.#act("tap", { message: message.id, text: data });
    if (answer?.alert) this.#popup(answer.text, player);
    else if (answer?.text) this.#toast(answer.text);
    if (answer?.url) await this.open(answer.url, player);
  }

  async open(url, player = this.player) {
    const opensTheBot = url.split("?")[0] === `https://t.me/${this.page.bot.username}`;
    if (!opensTheBot || url.includes("?startgroup")) {
      this.#toast(`In Telegram this opens ${url}`);
    } else if (await this.#act("open", { player: player.id, text: url })) {
      this.page.reveal(player.id);
    }
  }

  replyTo(message) {
    this.#replyId = message?.id ?? null;
    this.part(".replying").hidden = !message;
    if (!message) return;
    this.part(".replying span").textContent = `Reply to ${message.sender}: ${message.text}`;
    this.part("input").focus();
  }

  /** Rebuild only the messages that changed, so that scrolling and focus survive. */
  #show(messages, player, subtitle) {
    this.player = player;
    this.part(".title p").textContent = subtitle;
    this.part("input").placeholder = this.part("input").ariaLabel = `Message as ${player.name}`;
    const log = this.part(".log");
    log.lang = player.language;
    const previous = this.#shown;
    this.#shown = new Map();
    for (const message of messages) {
      const old = previous.get(message.id);
      previous.delete(message.id);
      const node = old?.edits === message.edits ? old.node : messageNode(message, this);
      if (!old) log.append(node);
      else if (node !== old.node) old.node.replaceWith(node);
      this.#shown.set(message.id, { node, edits: message.edits });
    }
    for (const { node } of previous.values()) node.remove();
  }

  async #submit(event) {
    event.preventDefault();
    const input = this.part("input");
    const [text, replyId] = [input.value, this.#replyId];
    if (!text.trim()) return;
    input.value = "";
    this.replyTo(null);
    if (!(await this.say(text, replyId))) input.value ||= text;
  }

  async #setLanguage(language) {
    if (!(await this.#act("set-language", { language }))) return;
    // Telegram tells a bot a person's language only along with something that they do.
    this.#toast(`The bot notices when ${this.player.name} next taps or types.`);
  }

  #toggleMenu() {
    const commands = this.isGroup ? this.player.groupMenu : this.player.privateMenu;
    const entries = Object.entries(commands).map(([name, description]) =>
      button("", () => this.say(`/${name}`), element("b", {}, `/${name}`), description),
    );
    const menu = this.part(".menu");
    menu.replaceChildren(...entries);
    menu.hidden = !menu.hidden;
  }

  #act(action, fields) {
    return act(action, { player: this.player.id, chat: this.id, ...fields }).catch((error) =>
      this.#toast(error.message),
    );
  }

  #popup(text, player) {
    this.part("dialog small").textContent = `Only ${player.name} sees this`;
    this.part("dialog p").textContent = text;
    this.part("dialog").show();
  }

  #toast(text) {
    const toast = Object.assign(this.part(".toast"), { textContent: text, hidden: false });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MILLISECONDS);
  }
}
