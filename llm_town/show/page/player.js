// Play, pause, step, the timeline and the choice of view.

const SPEEDS = [1, 2, 4];
const BLANK = { moment: 0, text: "", only_for: [], arrows: [], badges: [], asides: [], reasons: [] };

/** Milliseconds to read a beat. */
function lingering(beat) {
  if (beat.kind === "passed") return 700;
  const behind = beat.kind === "ballot" ? beat.reasons.map((reason) => reason.text) : beat.asides.flatMap((a) => [a.reasoning, ...a.verdicts.map((v) => v.because)]);
  return Math.min(1400 + 38 * [beat.text, ...behind].join("").length, beat.kind === "speech" || beat.reasons.length ? 14000 : 6000);
}

class Player {
  constructor(game) {
    const beats = game.beats.map((beat) => ({ ...BLANK, ...beat }));
    const nothing = { ...BLANK, kind: "seated", text: "Nothing has happened yet." };
    this.views = game.views.map((view) => ({ ...view, beats: view.beats.length ? view.beats.map((n) => beats[n]) : [nothing] }));
    this.finished = game.finished;
    [this.view] = this.views;
    this.position = 0;
    // The furthest moment seen. The timeline is blank beyond it, or it would tell how the game goes on.
    this.reached = 0;
    this.speed = 1;
    this.timer = null;

    const names = game.seats.map((seat) => seat.name);
    const face = gallery(names);
    drawScenery(names);
    this.table = new Table(game.seats, face, (name) => this.look(name === this.view.viewer ? "public" : name));
    this.log = new Log(face);
    this.offerViews(names);
    this.listen();
    this.go(0);
  }

  get last() {
    return this.view.beats.length - 1;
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
      earlier: () => this.jump(this.view.beats.findLastIndex((beat, at) => at < this.position && beat.phase)),
      later: () => this.jump(this.next((beat) => beat.phase) ?? this.last),
      speed: () => this.hasten(),
      "next-lie": () => this.jump(this.next(isLie) ?? this.position),
      "view-public": () => this.look("public"),
      "view-all": () => this.look("all"),
    };
    for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
    byId("view-seat").addEventListener("change", (event) => this.look(event.target.value));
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
      const native = event.target.matches(event.key === " " ? "select, button, summary" : "select");
      // Some keyboards need AltGr or Option for a bracket.
      const shortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key));
      if (!action || native || shortcut) return;
      event.preventDefault();
      action();
    });
  }

  next(test) {
    const found = this.view.beats.findIndex((beat, at) => at > this.position && test(beat));
    return found < 0 ? null : found;
  }

  /** Another view of the same moment. */
  look(viewer) {
    const view = this.views.find((each) => each.viewer === viewer);
    if (!view) return;
    const now = this.view.beats[this.position];
    const same = view.beats.findIndex((beat) => beat.moment === now.moment && beat.text === now.text);
    this.view = view;
    this.go(same >= 0 ? same : view.beats.findIndex((beat) => beat.moment >= now.moment));
  }

  jump(position) {
    this.pause();
    this.go(position);
  }

  toggle() {
    if (this.timer) return this.pause();
    this.wait();
    this.go(this.position === this.last ? 0 : this.position + 1);
  }

  wait() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.go(this.position + 1), lingering(this.view.beats[this.position]) / this.speed);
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
    const { beats, viewer } = this.view;
    this.position = Math.max(0, Math.min(position, this.last));
    const scene = sceneAfter(beats.slice(0, this.position + 1));
    const { now } = scene;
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
    this.table.show(scene, viewer);
    this.log.show(this.view, this.position);
    this.showTimeline(scene.phase);

    if (this.position === this.last) this.pause();
    else if (this.timer) this.wait();
  }

  showTimeline(phase) {
    const { beats, viewer } = this.view;
    const slider = fill(byId("position"), { max: this.last, "aria-valuetext": `${phase}, step ${this.position + 1}` });
    slider.value = this.position;

    const seen = viewer === "all" ? beats : beats.filter((beat) => beat.moment <= this.reached);
    const placed = (kind, from, to = from, text = "") => {
      const mark = html("span", { class: kind }, text);
      mark.style.left = `${(100 * from) / (this.last || 1)}%`;
      if (to > from) mark.style.width = `${(100 * (to - from)) / this.last}%`;
      return mark;
    };
    const starts = seen.flatMap((beat, at) => (beat.phase || at === 0 ? [at] : []));
    const spans = starts.map((from, nth) => {
      const { kind, phase: name } = seen[from];
      return placed(`span ${kind}`, from, starts[nth + 1] ?? seen.length - 1, kind === "dawn" && html("i", {}, html("i", {}, "Day "), name.split(" ")[1]));
    });
    const marks = seen.flatMap((beat, at) => (beat.kind === "out" ? [placed("gone", at)] : isLie(beat) ? [placed("lie", at)] : []));
    byId("track").replaceChildren(...spans, ...marks);
  }
}

new Player(JSON.parse(byId("game").textContent));
