// One chat on the page: its messages, its popups and the line to type in.

import { act } from "./api.js";
import { button, colourOf, element } from "./dom.js";
import { keepingFocus, stepByArrows } from "./focus.js";
import { readLink } from "./links.js";
import { messageNode } from "./message.js";
import { Popups } from "./popup.js";
import { richText } from "./text.js";

export class Pane {
  #shown = new Map();
  #replyId = null;
  #linkToStart = null;
  #lastTappedId = null;

  /** `page` gives the bot's names and the other chats, and switches to a player. */
  constructor(chat, page, isGroup) {
    Object.assign(this, { id: chat.id, name: chat.name, page, isGroup });
    this.node = document.getElementById("pane").content.firstElementChild.cloneNode(true);
    this.node.className += isGroup ? " group" : ` private ${colourOf(chat.id)}`;
    this.node.ariaLabel = this.part("h2").textContent = chat.name;
    this.tab = button("", () => this.reveal(), isGroup ? "Group" : chat.name);
    this.part(".avatar").textContent = chat.name[0];
    this.part(isGroup ? "select" : ".actors").remove();
    this.part("form").onsubmit = (event) => this.#submit(event);
    this.popups = new Popups(this.part(".stage"), () => this.#focusMessage(this.#lastTappedId));
    this.node.onkeydown = (event) => stepByArrows(event, this.part(".log"));
    this.part(".menu").onkeydown = ({ key }) => key === "Escape" && this.#toggleMenu();
    this.part(".passed > button").onclick = () => this.#dropPassed();
    this.part(".replying button").onclick = () => (this.replyTo(null), this.focusInput());
    this.part(".commands").onclick = () => this.#toggleMenu();
    this.part(".scroller").onclick = () => (this.part(".menu").hidden = true);
    this.part(".start").onclick = () => this.#start();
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
    this.part("form").hidden = !player.started;
    if (player.started && document.activeElement === this.part(".start")) this.focusInput();
    this.part(".welcome").hidden = this.part(".start").hidden = player.started;
  }

  async say(text, replyId = null) {
    if (!this.part(".menu").hidden) this.#toggleMenu();
    this.part(".scroller").scrollTop = 0;
    return this.#act("say", { text, message: replyId });
  }

  async tap(message, data) {
    const player = this.player;
    this.#lastTappedId = message.id;
    const answer = await this.#act("tap", { message: message.id, text: data });
    if (answer?.alert) this.popups.show(`Only ${player.name} sees this`, answer.text);
    else if (answer?.text) this.popups.toast(answer.text);
    if (answer?.url) await this.open(answer.url, player);
  }

  async open(url, player = this.player) {
    const link = readLink(url, this.page.bot.username);
    if (link.kind === "bot") await this.page.pane(player.id).arriveBy(url);
    else if (link.kind === "share") this.#offerToShare(link.text, player);
    else if (link.chatId !== this.page.group.id) this.popups.toast(`In Telegram this opens ${url}`);
    else {
      this.page.actAs(player.id);
      this.page.group.showMessage(link.messageId);
    }
  }

  /** A link to the bot opens its chat. Someone who is new there must still press Start. */
  async arriveBy(url) {
    this.reveal();
    if (this.player.started) {
      this.focusInput();
      await this.#act("open", { text: url });
    } else {
      this.#linkToStart = url;
      this.part(".start").classList.add("awaited");
      this.part(".start").focus();
    }
  }

  showMessage(messageId) {
    const node = this.#shown.get(messageId)?.node;
    this.reveal();
    if (!node) return this.popups.toast("That message is gone.");
    node.focus();
    node.animate({ filter: ["brightness(0.8)", "none"] }, 1200);
  }

  /** The demo has no chats between people, so a friend's message lies above the bot's chat. */
  receive(text, sender) {
    const caption = element("small", {}, `A message from ${sender.name}`);
    const opener = { open: (url) => (this.#dropPassed(), this.open(url)), say: this.say.bind(this) };
    this.part(".passed div").replaceChildren(caption, richText({ text, entities: [] }, opener));
    this.part(".passed").hidden = false;
    this.reveal();
    this.part(".passed .link")?.focus();
  }

  focusInput() {
    this.part(this.part("form").hidden ? ".start" : "input").focus({ preventScroll: true });
  }

  replyTo(message) {
    this.#replyId = message?.id ?? null;
    this.part(".replying").hidden = !message;
    if (!message) return;
    this.part(".replying span").textContent = `Reply to ${message.sender}: ${message.text}`;
    this.focusInput();
  }

  /** Rebuild only the messages that changed, so that scrolling and focus survive. */
  #show(messages, player, subtitle) {
    if (player.id !== this.player?.id) this.popups.hideToast();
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
      else if (node !== old.node) replaceMessage(old.node, node);
      this.#shown.set(message.id, { node, edits: message.edits });
    }
    for (const { node } of previous.values()) {
      keepingFocus(node, () => (node.remove(), this.#newestMessage()));
    }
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
    this.popups.toast(`The bot notices when ${this.player.name} next taps or types.`);
  }

  #toggleMenu() {
    const commands = this.isGroup ? this.player.groupMenu : this.player.privateMenu;
    const entries = Object.entries(commands).map(([name, description]) =>
      button("", () => this.say(`/${name}`), element("b", {}, `/${name}`), description),
    );
    const menu = this.part(".menu");
    menu.replaceChildren(...entries);
    menu.hidden = !menu.hidden;
    (menu.hidden ? this.part(".commands") : entries[0])?.focus();
  }

  #act(action, fields) {
    this.popups.hideToast();
    return act(action, { player: this.player.id, chat: this.id, ...fields }).catch((error) =>
      this.popups.toast(error.message),
    );
  }

  #start() {
    return this.#linkToStart ? this.#act("open", { text: this.#linkToStart }) : this.say("/start");
  }

  #offerToShare(text, sender) {
    const { group, players } = this.page;
    const friends = players.filter(({ id }) => id !== sender.id).map(({ id }) => this.page.pane(id));
    const postInGroup = () => (this.page.actAs(sender.id), group.reveal(), group.say(text));
    this.popups.show(`Only ${sender.name} sees this`, "Send the link to…", [
      ...friends.map((pane) => [pane.name, () => pane.receive(text, sender)]),
      [group.name, postInGroup],
      ["Cancel"],
    ]);
  }

  #dropPassed() {
    this.part(".passed").hidden = true;
    this.focusInput();
  }

  #focusMessage(messageId) {
    (this.#shown.get(messageId)?.node ?? this.#newestMessage()).focus();
  }

  #newestMessage() {
    return this.part(".log > article:last-of-type") ?? this.part("input");
  }
}

function replaceMessage(old, node) {
  const [before, after] = [old, node].map((each) => each.querySelectorAll("[aria-expanded]"));
  after.forEach((quote, index) => (quote.ariaExpanded = before[index]?.ariaExpanded ?? "false"));
  keepingFocus(old, () => (old.replaceWith(node), node));
}
