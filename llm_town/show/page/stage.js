// The table under its sky: who sits where, who is out, what the viewer knows of them, and who points at whom.

import { fill, glyph, html, isLie, svg, whole } from "./draw.js";
import { arrange, outline } from "./layout.js";
import { avatar, disc } from "./portraits.js";
import { scenery } from "./scenery.js";

const HEADLINES = { floor_opened: "The open floor", ballot_called: "The vote", ballot: "The vote", lot: "The lot", no_majority: "No majority" };
export const HAND = "M8 13V5.5a1.5 1.5 0 0 1 3 0V11V3.5a1.5 1.5 0 0 1 3 0V11V5.5a1.5 1.5 0 0 1 3 0V12V8.5a1.5 1.5 0 0 1 3 0V15a7 7 0 0 1-12.5 4.3L4 14.5a1.5 1.5 0 0 1 2.3-1.9L8 14.5z";
const SUN = "M12 7.5a4.5 4.5 0 1 0 .01 0zM12 1.5v2.5M12 20v2.5M1.5 12H4M20 12h2.5M4.6 4.6l1.7 1.7M17.7 17.7l1.7 1.7M4.6 19.4l1.7-1.7M17.7 6.3l1.7-1.7";
const MOON = "M11 3a9 9 0 1 0 10 11A7.500 7.500 0 0 1 11 3z";

/** How things stand after these scenes. */
export function standingAfter(scenes) {
  const state = { phase: "The deal", night: false, out: new Map(), badges: new Map(), arrows: [], result: "", now: scenes.at(-1) ?? whole({}) };
  for (const scene of scenes) {
    if (scene.phase) Object.assign(state, { phase: scene.phase, night: scene.kind === "night", arrows: [] });
    if (scene.kind === "ballot_called") state.arrows = [];
    if (scene.kind === "out") state.out.set(scene.actor, scene.occasion);
    if (scene.kind === "reveal") state.result = scene.text;
    for (const badge of scene.badges) {
      if (badge.exact || !state.badges.get(badge.name)?.exact) state.badges.set(badge.name, badge);
    }
    // A question or a whisper is over at once, and a killer who points again has changed their mind.
    const stays = (old) =>
      !["ask", "whisper"].includes(old.kind) && !scene.arrows.some((a) => a.kind === old.kind && a.source === old.source);
    state.arrows = [...state.arrows.filter(stays), ...scene.arrows];
  }
  return state;
}

export class Stage {
  /** With `onPick`, each face is a button. */
  constructor(seats, onPick) {
    this.seats = new Map(seats.map((seat) => [seat.name, this.seat(seat, onPick)]));
    this.furniture = svg("svg", { class: "furniture", "aria-hidden": "true" });
    this.arrows = svg("svg", { id: "arrows", "aria-hidden": "true" });
    this.spotlight = html("span", { class: "spotlight" });
    this.phase = html("p", { id: "phase" });
    this.headline = html("p", { id: "headline" });
    this.element = html(
      "section",
      { id: "stage", class: "sky", "aria-label": "The table" },
      scenery(seats.map((seat) => seat.name).join()),
      this.furniture,
      this.arrows,
      html("div", { class: "middle" }, this.spotlight, html("span", { class: "sun" }, glyph(SUN)), html("span", { class: "moon" }, glyph(MOON)), this.phase, this.headline),
      [...this.seats.values()].map((seat) => seat.element),
    );
    new ResizeObserver(() => this.lay()).observe(this.element);
  }

  seat(looks, onPick) {
    const [role, exit, votes] = ["role", "exit", "votes"].map((kind) => html("span", { class: kind }));
    const element = html(
      onPick ? "button" : "div",
      { class: "seat", "data-name": looks.name, title: [looks.name, looks.trade].filter(Boolean).join(", "), onclick: onPick && (() => onPick(looks.name)) },
      html("span", { class: "plate" }, html("bdi", { class: "name" }, looks.name), role),
      html("span", { class: "bust" }, avatar(looks), exit, votes, html("span", { class: "hand" }, glyph(HAND)), html("span", { class: "dots" })),
    );
    return { looks, element, role, exit, votes };
  }

  lay() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!width || !height) return;
    const { face, font, wide, places, table } = (this.layout = arrange(this.seats.size, width, height));
    const room = table ? Math.min(table.rx * 0.8, table.ry * 1.25) - face / 2 : 0;
    fill(this.element, { "--face": `${face}px`, "--font": `${font}px`, "--wide": `${wide}px`, "--room": `${room}px`, "--across": `${table ? 2 * table.rx - wide - 16 : width}px` });
    this.element.classList.toggle("rows", !table);
    this.element.classList.toggle("small", face < 60);
    this.element.classList.toggle("vast", room > 3.4 * face);
    [...this.seats.values()].forEach((seat, index) => {
      seat.place = places[index];
      fill(seat.element, { "--x": `${seat.place.x}px`, "--y": `${seat.place.y}px` }).classList.toggle("above", seat.place.above);
    });
    const top = (kind, inset) => {
      const points = outline({ ...table, rx: table.rx - inset, ry: table.ry - inset });
      return svg("path", { class: kind, d: `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}z` });
    };
    this.furniture.replaceChildren(...(table ? [top("rim", face * 0.1), top("cloth", face * 0.24), top("inlay", face * 0.66)] : []));
    this.drawArrows();
  }

  /** `live` is what a game in progress adds: who has the floor, whose hands are up, and who has yet to answer. */
  show(state, viewer, live = {}) {
    const { now } = state;
    const { floor = "", hands = [], awaited = [], headline = "" } = live;
    this.element.classList.toggle("night", state.night);
    this.element.classList.toggle("over", Boolean(state.result));
    for (const [name, seat] of this.seats) {
      const badge = state.badges.get(name);
      const votes = state.arrows.filter((arrow) => arrow.kind === "vote" && arrow.target === name).length;
      const out = state.out.has(name);
      const states = {
        out,
        acting: floor ? floor === name : now.actor === name,
        lying: !floor && now.actor === name && isLie(now),
        asleep: (out && !state.result) || (state.night && !now.only_for.includes(name)),
        viewer: viewer === name,
        raised: hands.includes(name),
        awaited: awaited.includes(name),
      };
      for (const [kind, on] of Object.entries(states)) seat.element.classList.toggle(kind, on);
      seat.element.dataset.side = badge?.side ?? "";
      seat.votes.textContent = votes || "";
      seat.role.textContent = badge?.label.replace(/ (member|Officer)/g, "") ?? "";
      seat.exit.textContent = state.out.get(name) ?? "";
    }
    const speaker = this.seats.get(floor || (now.kind === "speech" && !state.result && now.actor));
    this.spotlight.replaceChildren(...(speaker ? [avatar(speaker.looks)] : []));
    this.phase.textContent = state.result || state.phase;
    this.headline.textContent = state.result ? "" : headline || this.headlineOf(state);
    const isNew = this.state?.now !== now;
    this.state = state;
    if (!this.layout) this.lay();
    else if (isNew) this.drawArrows();
  }

  headlineOf({ now, out }) {
    if (now.kind === "speech") return `${now.actor} ${now.occasion || "speaks"}`;
    return HEADLINES[now.kind] ?? `${this.seats.size - out.size} at the table`;
  }

  drawArrows() {
    if (!this.layout || !this.state) return;
    this.arrows.replaceChildren(...this.state.arrows.map((arrow) => this.arrow(arrow, this.state.now.arrows.includes(arrow))));
  }

  arrow({ kind, source, target }, fresh) {
    const [from, to] = [this.seats.get(source).place, this.seats.get(target).place];
    const { face, table } = this.layout;
    const attributes = { class: `arrow ${kind} ${fresh ? "fresh" : ""}`, "data-source": source, "data-target": target };
    if (from === to) return svg("g", attributes, svg("circle", { cx: to.x, cy: to.y, r: face * 0.62 }));
    // It bends towards the middle, and keeps to its own side so that A to B does not hide B to A.
    const half = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    const middle = table ?? half;
    const bend = {
      x: half.x + (middle.x - half.x) * 0.55 + (to.y - from.y) * 0.13,
      y: half.y + (middle.y - half.y) * 0.55 - (to.x - from.x) * 0.13,
    };
    const towards = (place, far) => {
      const angle = Math.atan2(bend.y - place.y, bend.x - place.x);
      return { x: place.x + far * Math.cos(angle), y: place.y + far * Math.sin(angle), angle };
    };
    const scale = Math.max(face / 130, 0.42);
    const [start, tip, end] = [towards(from, face * 0.58), towards(to, face * 0.6), towards(to, face * 0.6 + 20 * scale)];
    return svg(
      "g",
      attributes,
      svg("path", { class: "shaft", d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`, pathLength: 100 }),
      svg("path", { d: disc(start.x, start.y, 6 * scale) }),
      svg("path", { class: "head", d: "M0 0 28-12 22 0 28 12z", transform: `translate(${tip.x} ${tip.y}) rotate(${(tip.angle * 180) / Math.PI}) scale(${scale})` }),
    );
  }
}
