// What one person sees over a chat for a moment: a toast, or a popup with buttons.

import { button } from "./dom.js";

const TOAST_MILLISECONDS = 4000;

export class Popups {
  #toastTimer;
  #opener;

  /** `refocus` is called when the control that opened a popup has gone by the time it closes. */
  constructor(stage, refocus) {
    this.dialog = stage.querySelector("dialog");
    this.toastNode = stage.querySelector(".toast");
    this.refocus = refocus;
    this.dialog.onkeydown = ({ key }) => key === "Escape" && this.#answer();
    // In Telegram nothing else can be done under a popup, so doing something else ends it.
    for (const type of ["pointerdown", "focusin"]) {
      document.addEventListener(type, ({ target }) => this.dialog.contains(target) || this.#drop());
    }
  }

  /** Each choice is a label and what it does. */
  show(caption, text, choices = [["OK"]]) {
    const choose = ([label, action]) => button("", () => (this.#answer(), action?.()), label);
    this.dialog.querySelector("small").textContent = caption;
    this.dialog.querySelector("p").textContent = this.dialog.ariaLabel = text;
    this.dialog.querySelector("footer").replaceChildren(...choices.map(choose));
    if (!this.dialog.open) this.#opener = document.activeElement;
    this.dialog.open = true;
    this.dialog.querySelector("button").focus();
  }

  toast(text) {
    Object.assign(this.toastNode, { textContent: text, hidden: false });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.hideToast(), TOAST_MILLISECONDS);
  }

  hideToast() {
    this.toastNode.hidden = true;
  }

  #answer() {
    this.#drop();
    if (this.#opener.isConnected) this.#opener.focus();
    else this.refocus();
  }

  #drop() {
    this.dialog.open = false;
  }
}
