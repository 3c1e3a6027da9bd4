// Play, pause, step, the timeline and the choice of view. The address always names the moment that is shown.

import { byId, fill, html, isLie, whole } from "./draw.js";
import { Log } from "./log.js";
import { Stage, standingAfter } from "./stage.js";

const SPEEDS = [1, 2, 4];

/** Milliseconds to read a scene. */
function lingering(scene) {
  if (scene.kind === "passed") return 700;
  const behind = scene.kind === "ballot" ? scene.reasons.map((reason) => reason.text) : scene.asides.flatMap((a) => [a.reasoning, ...a.verdicts.map((v) => v.because)]);
  return Math.min(1400 + 38 * [scene.text, ...behind].join("").length, scene.kind === "speech" || scene.reasons.length ? 14000 : 6000);
}

class Player {
  constructor(game) {
    const scenes = game.scenes.map(whole);
    const nothing = whole({ kind: "seated", text: "Nothing has happened yet." });
    this.views = game.views.map((view) => ({ ...view, scenes: view.scenes.length ? view.scenes.map((n) => scenes[n]) : [nothing] }));
    this.finished = game.finished;
    [this.view] = this.views;
    this.position = 0;
    // The furthest moment seen. The timeline is blank beyond it, or it would tell how the game goes on.
    this.reached = 0;
    this.speed = 1;
    this.timer = null;
    // It outlives a reload, and is not part of a link.
    this.isWarned = history.state?.isWarned ?? false;

    const names = game.seats.map((seat) => seat.name);
    this.stage = new Stage(game.seats, (name) => this.look(name === this.view.viewer ? "public" : name));
    const colophon = (scene) => scene.kind === "reveal" && html("p", { class: "tally colophon" }, this.view.colophon.join(" "));
    this.log = new Log(game.seats, { after: colophon });
    this.log.scroll.append(byId("welcome"), byId("unfinished"));
    byId("game-area").append(this.stage.element, this.log.element);
    this.offerViews(names);
    this.listen();
    this.openLink();
  }

  /** `#as=Ada&at=12` is the twelfth step of Ada's view. */
  openLink() {
    const link = new URLSearchParams(location.hash.slice(1));
    const view = this.views.find((each) => each.viewer === link.get("as")) ?? this.views[0];
    const step = Math.min(Math.max(Number.parseInt(link.get("at"), 10) || 1, 1), view.scenes.length) - 1;
    const open = () => {
      this.view = view;
      this.jump(step);
    };
    if (!this.spoils(view)) return open();
    this.jump(this.view.scenes.findLastIndex((scene) => scene.moment <= view.scenes[step].moment));
    this.warn(view, open);
  }

  spoils(view) {
    const hasSeenTheEnd = this.views[0].scenes.some((scene) => scene.kind === "reveal" && scene.moment <= this.reached);
    return !(this.isWarned || hasSeenTheEnd || view === this.views[0] || view.viewer === "public");
  }

  warn({ viewer }, show) {
    this.pause();
    byId("warning-text").textContent =
      viewer === "all" ? "This shows every card, and every lie as it is told." : `This shows ${viewer}'s card, and all that ${viewer} learns at night.`;
    byId("spoil").onclick = () => {
      this.isWarned = true;
      byId("warning").close();
      show();
    };
    byId("warning").showModal();
  }

  get last() {
    return this.view.scenes.length - 1;
  }

  offerViews(names) {
    const viewers = this.views.map((view) => view.viewer);
    const seats = names.filter((name) => viewers.includes(name));
    byId("view-seat").append(...seats.map((name) => html("option", { value: name }, `As ${name}`)));
    byId("view-seat").hidden = !seats.length;
    byId("view-all").hidden = !viewers.includes("all");
    byId("cast").textContent = this.views.at(-1).colophon[0] ?? "";
    byId("invitation").textContent = viewers.includes("all")
      ? "You know only what the town knows. Can you tell who is lying? Pick a face to see the game through their eyes, or Everything to see each lie as it is told."
      : `You know only what ${seats[0] ?? "the town"} knew. Can you tell who is lying?`;
  }

  listen() {
    const actions = {
      begin: () => (this.toggle(), byId("play").focus()),
      play: () => this.toggle(),
      back: () => this.jump(this.position - 1),
      forward: () => this.jump(this.position + 1),
      earlier: () => this.jump(this.view.scenes.findLastIndex((scene, at) => at < this.position && scene.phase)),
      later: () => this.jump(this.next((scene) => scene.phase) ?? this.last),
      speed: () => this.hasten(),
      "next-lie": () => this.jump(this.next(isLie) ?? this.position),
      "view-public": () => this.look("public"),
      "view-all": () => this.look("all"),
      spare: () => byId("warning").close(),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    byId("view-seat").addEventListener("change", (event) => this.look(event.target.value));
    addEventListener("hashchange", () => this.openLink());
    byId("position").addEventListener("input", (event) => this.jump(event.target.valueAsNumber));

    const keys = {
      " ": actions.play,
      ArrowLeft: actions.back,
      ArrowRight: actions.forward,
      "[": actions.earlier,
      "]": actions.later,
      Home: () => this.jump(0),
      End: () => this.jump(this.last),
      l: actions["next-lie"],
      v: () => this.look(this.views[(this.views.indexOf(this.view) + 1) % this.views.length].viewer),
    };
    document.addEventListener("keydown", (event) => {
      const action = keys[event.key] ?? keys[event.key.toLowerCase()];
      // In the menu of seats, ← and → would go through everybody's secrets, so they stay the player's.
      const isOwn = !event.key.startsWith("Arrow") && event.target.matches(event.key === " " ? "select, button, summary" : "select");
      // A dialog's button keeps the focus for a moment after it has closed.
      const native = event.target.closest("dialog:not([open])") ? false : isOwn || byId("warning").open;
      // Some keyboards need AltGr or Option for a bracket.
      const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key));
      if (!action || native || shortcut) return;
      event.preventDefault();
      action();
    });
  }

  next(test) {
    const found = this.view.scenes.findIndex((scene, at) => at > this.position && test(scene));
    return found < 0 ? null : found;
  }

  /** Another view of the same moment. */
  look(viewer) {
    const view = this.views.find((each) => each.viewer === viewer);
    if (!view) return;
    if (this.spoils(view)) {
      this.go(this.position); // which puts the menu back
      return this.warn(view, () => this.look(viewer));
    }
    const now = this.view.scenes[this.position];
    const same = view.scenes.findIndex((scene) => scene.moment === now.moment && scene.text === now.text);
    this.view = view;
    this.go(same >= 0 ? same : view.scenes.findIndex((scene) => scene.moment >= now.moment));
  }

  jump(position) {
    this.pause();
    this.go(position);
    this.log.follow();
  }

  toggle() {
    if (this.timer) return this.pause();
    this.wait();
    this.go(this.position === this.last ? 0 : this.position + 1);
  }

  wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.go(this.position + 1), lingering(this.view.scenes[this.position]) / this.speed);
    fill(byId("play"), { "aria-label": "Pause", class: "playing" });
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = null;
    fill(byId("play"), { "aria-label": "Play", class: "" });
  }

  hasten() {
    this.speed = SPEEDS[(SPEEDS.indexOf(this.speed) + 1) % SPEEDS.length];
    byId("speed").textContent = `${this.speed}×`;
    if (this.timer) this.wait();
  }

  go(position) {
    const { scenes, viewer } = this.view;
    this.position = Math.max(0, Math.min(position, this.last));
    const state = standingAfter(scenes.slice(0, this.position + 1));
    const { now } = state;
    this.reached = Math.max(this.reached, now.moment);

    const seated = !["public", "all"].includes(viewer);
    byId("view-public").setAttribute("aria-pressed", viewer === "public");
    byId("view-all").setAttribute("aria-pressed", viewer === "all");
    byId("view-seat").value = seated ? viewer : "";
    byId("view-seat").classList.toggle("chosen", seated);
    byId("next-lie").hidden = viewer !== "all";
    byId("next-lie").setAttribute("aria-disabled", this.next(isLie) === null);
    byId("welcome").hidden = this.position > 0 || viewer === "all" || this.last === 0;
    byId("unfinished").hidden = this.finished || this.position < this.last;
    byId("said").textContent = now.kind === "speech" ? `${now.actor} says: ${now.text}` : now.text;
    this.stage.show(state, viewer);
    this.log.show(scenes, this.position + 1);
    this.showTimeline(state.phase);
    this.remember();

    if (this.position === this.last) this.pause();
    else if (this.timer) this.wait();
  }

  remember() {
    try {
      history.replaceState({ isWarned: this.isWarned }, "", `#${new URLSearchParams({ as: this.view.viewer, at: this.position + 1 })}`);
    } catch {
      // Safari allows only so many a minute, and a mail's preview none.
    }
  }

  showTimeline(phase) {
    const { scenes, viewer } = this.view;
    const slider = fill(byId("position"), { max: this.last, "aria-valuetext": `${phase}, step ${this.position + 1}` });
    slider.value = this.position;

    const seen = viewer === "all" ? scenes : scenes.filter((scene) => scene.moment <= this.reached);
    const placed = (kind, from, to = from, text = "") => {
      const mark = html("span", { class: kind }, text);
      mark.style.left = `${(100 * from) / (this.last || 1)}%`;
      if (to > from) mark.style.width = `${(100 * (to - from)) / this.last}%`;
      return mark;
    };
    const starts = seen.flatMap((scene, at) => (scene.phase || at === 0 ? [at] : []));
    const spans = starts.map((from, nth) => {
      const { kind, phase: name } = seen[from];
      return placed(`span is-${kind}`, from, starts[nth + 1] ?? seen.length - 1, kind === "dawn" && html("i", {}, html("i", {}, "Day "), name.split(" ")[1]));
    });
    const marks = seen.flatMap((scene, at) => (scene.kind === "out" ? [placed("gone", at)] : isLie(scene) ? [placed("lie", at)] : []));
    byId("track").replaceChildren(...spans, ...marks);
  }
}

new Player(JSON.parse(byId("game").textContent));
