// A seat's card, with all that the Judge has told it in secret. Every role's card has the same size and colour.

import { fill, glyph, html } from "/page/draw.js";
import { redraw } from "./redraw.js";
import { button, rowsOf, sheet } from "./widgets.js";

const HAT = "M2 16c3 3 17 3 20 0-1-1-3-1.5-4-1.5L16.5 6c-2-1.5-3 .5-4.5.5S9.5 4.5 7.5 6L6 14.5C5 14.5 3 15 2 16zM6.5 12c3 1.5 8 1.5 11 0";
const EMBLEMS = {
  godmother: "M4 18L3 7l5 4 4-7 4 7 5-4-1 11zM4 21h16M12 14v.01",
  mafia: HAT,
  porky: "M12 5a8.5 8 0 1 0 .01 0zM6 7L4 2.5l5 2.8M18 7l2-4.5-5 2.8M12 12.5a4 2.8 0 1 0 .01 0zM10.5 15v.6M13.5 15v.6M8.5 10.5v.01M15.5 10.5v.01",
  police: "M12 2c3 2 5 2 8 1.5-1 4 1.5 7 0 11.5-1 3-5 5-8 7-3-2-7-4-8-7-1.5-4.5 1-7.5 0-11.5C7 4 9 4 12 2zM12 7.5l1.4 3 3.1.4-2.3 2.1.6 3.2-2.8-1.6-2.8 1.6.6-3.2-2.3-2.1 3.1-.4z",
  nurse: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  witch: "M2 19c4 2.5 16 2.5 20 0l-5-2-3-11 4-3-7 1.5L7 17zM7.7 14.5c3 1 6 1 8.6 0",
  lover: "M12 21C-4 10 6-2 12 7c6-9 16 3 0 14z",
  nsa: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 8.5a3.5 3.5 0 1 0 .01 0zM12 12v.01",
  snowden: "M7 7.5a4.5 4.5 0 1 0 .01 0zM11.5 12H22v4M18 12v3M6 12v.01",
  eff: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5zM8.5 12l2.5 2.5 4.5-5",
  user: "M5 5h14v11H5zM2 19.5h20",
};
const HOUSE = "M3 11l9-8 9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6";
/** As many as fit a phone while it is held. The notebook has them all. */
const MOST_SECRETS = 7;

export class Card {
  constructor(table) {
    this.table = table;
    this.element = html("div", { id: "peek", role: "status", hidden: true });
    addEventListener("blur", () => this.hold(null));
  }

  update() {
    if (this.held) redraw(this.element, this.held());
  }

  hold(draw) {
    this.held = draw;
    this.element.hidden = !draw;
    redraw(this.element, draw?.());
  }

  /** It shows the card, or else the night's task, for as long as it is held. */
  button(label, { isTask = false, ...attributes } = {}) {
    const draw = () => (isTask ? this.task() : this.face());
    if (!this.table.isVeiled) return button(label, () => sheet("Your card", draw()), { icon: "card", ...attributes });
    const [press, release] = [() => this.hold(draw), () => this.hold(null)];
    const onKey = (act) => (event) => [" ", "Enter"].includes(event.key) && (event.preventDefault(), act());
    // A screen reader cannot hold: its click shows the card, and the next one hides it.
    const held = button(label, (event) => event.detail === 0 && this.hold(this.held ? null : draw), { icon: isTask ? "eye" : "card", ...attributes });
    held.classList.add("holdable");
    const onpointerdown = () => {
      press();
      // On the window, since the finger may slide off, or the button go with its question.
      for (const end of ["pointerup", "pointercancel"]) addEventListener(end, release, { once: true });
    };
    return fill(held, { onpointerdown, onkeydown: onKey(press), onkeyup: onKey(release), onblur: release, oncontextmenu: (event) => event.preventDefault() });
  }

  face() {
    const { role, title, rows } = this.table.room.state.card;
    return html("div", { class: "playing-card" }, html("div", { class: "emblem" }, glyph(EMBLEMS[role] ?? HOUSE), html("h3", {}, title)), this.secrets(this.table.room.scenes), rowsOf(rows));
  }

  task() {
    const { scenes, state } = this.table.room;
    const tonight = scenes.slice(scenes.findLastIndex((scene) => scene.phase));
    const told = [...scenes.filter((scene) => scene.kind === "shown" && !tonight.includes(scene)), ...tonight];
    return html("div", { class: "playing-card" }, html("p", { class: "task" }, state.ask?.text ?? "Wait for the others."), html("p", {}, `Your card: ${state.card.title}`), this.secrets(told));
  }

  secrets(scenes) {
    const all = scenes.filter(({ kind, only_for: onlyFor }) => onlyFor.includes(this.table.room.state.me.seat) && !["dealt", "speech"].includes(kind));
    // Who is who, and the findings, outlast the killers' pointing of earlier nights.
    const isLasting = (scene) => scene.kind !== "pointed" || scene.moment === all.at(-1).moment || scene.arrows[0].kind !== "kill";
    const lasting = all.filter(isLasting);
    const shown = lasting.filter((scene, at) => scene.kind === "shown" || at >= lasting.length - MOST_SECRETS);
    return shown.length > 0 && html("ul", { class: "secrets" }, shown.map(({ text }) => html("li", {}, text)));
  }
}
