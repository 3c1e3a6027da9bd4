// The round table: who sits where, who is out, what the viewer knows of them, and who points at whom.

const ROOMY_SEATS = 12;
const HEADLINES = { floor_opened: "The open floor", ballot_called: "The vote", ballot: "The vote", lot: "The lot", no_majority: "No majority" };

/** What the table looks like after these beats. */
function sceneAfter(beats) {
  const scene = { phase: "The deal", night: false, out: new Map(), badges: new Map(), arrows: [], now: beats.at(-1) };
  for (const beat of beats) {
    if (beat.phase) Object.assign(scene, { phase: beat.phase, night: beat.kind === "night", arrows: [] });
    if (beat.kind === "ballot_called") scene.arrows = [];
    if (beat.kind === "out") scene.out.set(beat.actor, beat.occasion);
    for (const badge of beat.badges) {
      if (badge.exact || !scene.badges.get(badge.name)?.exact) scene.badges.set(badge.name, badge);
    }
    // A question or a whisper is over at once, and a killer who points again has changed their mind.
    const stays = (old) =>
      !["ask", "whisper"].includes(old.kind) && !beat.arrows.some((a) => a.kind === old.kind && a.source === old.source);
    scene.arrows = [...scene.arrows.filter(stays), ...beat.arrows];
  }
  return scene;
}

function shortened(text, most) {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join("").trimEnd()}…` : text;
}

/** Sets a label, squeezed if it is wider than its room. */
function inscribe(label, text, room) {
  if (label.textContent === text) return;
  label.textContent = text;
  label.removeAttribute("textLength");
  if (label.getComputedTextLength() > room) fill(label, { textLength: room, lengthAdjust: "spacingAndGlyphs" });
}

class Table {
  constructor(seats, face, onPick) {
    // A crowded table has no room for names beside the faces, so they lie on it like spokes.
    this.crowded = seats.length > ROOMY_SEATS;
    this.ring = this.crowded ? 458 : 368;
    const gap = 2 * this.ring * Math.sin(Math.PI / Math.max(seats.length, 2));
    this.size = this.crowded ? Math.min(52, gap * 0.44) : Math.min(72, gap * 0.29);
    this.room = this.crowded ? 150 : 180;
    this.reach = this.ring - this.size - (this.crowded ? this.room + 14 : 12);
    const top = this.ring - this.size * (this.crowded ? 0.6 : 0.75);

    this.arrows = svg("g", { id: "arrows" });
    this.phase = svg("text", { id: "phase", y: 62 });
    this.headline = svg("text", { id: "headline", y: 104 });
    this.seats = new Map(seats.map((seat, index) => [seat.name, this.seat(seat, index / seats.length, face, onPick)]));
    byId("table").classList.toggle("crowded", this.crowded);
    byId("table").append(
      svg("circle", { class: "rim", r: top }),
      svg("circle", { class: "cloth", r: top - 16 }),
      svg("circle", { class: "inlay", r: this.crowded ? this.reach : top - 38 }),
      svg("g", { class: "sun" }, svg("circle", { cy: -52, r: 27 }), svg("circle", { class: "rays", cy: -52, r: 43, pathLength: 48 })),
      svg("path", { class: "moon", d: "M6-92a41 41 0 1 0 34 56 35 35 0 0 1-34-56z" }),
      this.arrows,
      this.phase,
      this.headline,
      ...[...this.seats.values()].map((seat) => seat.group),
    );
  }

  seat({ name, trade }, turn, face, onPick) {
    const { size } = this;
    const [x, y] = [Math.sin(turn * 2 * Math.PI), -Math.cos(turn * 2 * Math.PI)];
    const [label, role] = [svg("text", { class: "name" }), svg("text", { class: "role" })];
    if (this.crowded) {
      const side = x < -0.01 ? -1 : 1;
      const spoke = { transform: `rotate(${turn * 360 - 90 * side})`, x: -side * (size + 10), "text-anchor": side > 0 ? "end" : "start" };
      fill(label, { ...spoke, y: -2 });
      fill(role, { ...spoke, y: -2, dy: "1.1em" });
    } else {
      const above = y < -0.01;
      // They lean outwards, clear of the next face.
      const place = { "text-anchor": "middle", x: x * 52, y: above ? -size - 16 : size + 8 };
      fill(label, { ...place, dy: above ? 0 : "0.95em" });
      fill(role, { ...place, dy: above ? "-1.35em" : "2.4em" });
    }
    const votes = svg("text", { dy: "0.35em" });
    const exit = svg("text", { dy: "0.35em" });
    const group = svg(
      "g",
      { class: "seat", "data-name": name, transform: `translate(${x * this.ring} ${y * this.ring})` },
      svg("title", {}, trade ? `${name}, ${trade}` : name),
      svg(
        "g",
        { class: "bust" },
        svg("circle", { class: "halo", r: size + 12 }),
        face(name, { x: -size, y: -size, width: 2 * size, height: 2 * size }),
        svg("circle", { class: "frame", r: size }),
      ),
      svg("g", { class: "exit", transform: `scale(${size / 60}) rotate(-12) translate(0 26)` }, svg("rect", { x: -66, y: -17, width: 132, height: 34, rx: 5 }), exit),
      svg("g", { class: "votes", transform: `translate(${this.crowded ? 0 : -Math.sign(x || -1) * size * 0.8} ${-size * (this.crowded ? 0.8 : 0.55)})` }, svg("circle", { r: 24 }), votes),
      label,
      role,
    );
    group.addEventListener("click", () => onPick(name));
    return { group, label, role, votes, exit, x, y };
  }

  show(scene, viewer) {
    const { now } = scene;
    byId("stage").classList.toggle("night", scene.night);
    for (const [name, seat] of this.seats) {
      const badge = scene.badges.get(name);
      const votes = scene.arrows.filter((arrow) => arrow.kind === "vote" && arrow.target === name).length;
      const out = scene.out.has(name);
      const states = {
        out,
        voted: votes > 0,
        acting: now.actor === name,
        lying: now.actor === name && isLie(now),
        asleep: out || (scene.night && !now.only_for.includes(name)),
        viewer: viewer === name,
      };
      for (const [state, on] of Object.entries(states)) seat.group.classList.toggle(state, on);
      seat.group.dataset.side = badge?.side ?? "";
      seat.votes.textContent = votes || "";
      inscribe(seat.label, shortened(name, this.crowded ? 11 : 14), this.room);
      inscribe(seat.role, shortened(badge?.label ?? "", 20), this.room);
      inscribe(seat.exit, scene.out.get(name) ?? "", 118);
    }
    byId("table").classList.toggle("busy", scene.arrows.length > 0);
    this.arrows.replaceChildren(...scene.arrows.map((arrow) => this.arrow(arrow, now.arrows.includes(arrow))));
    inscribe(this.phase, scene.phase, 380);
    inscribe(this.headline, this.headlineOf(scene), 400);
    const alive = [...this.seats.keys()].filter((name) => !scene.out.has(name));
    byId("table").setAttribute("aria-label", `${scene.phase}. At the table: ${alive.join(", ")}.`);
  }

  headlineOf({ now, out }) {
    if (now.kind === "speech") return shortened(`${now.actor} ${now.occasion || "speaks"}`, 36);
    if (now.kind === "reveal") return now.text;
    return HEADLINES[now.kind] ?? `${this.seats.size - out.size} at the table`;
  }

  arrow({ kind, source, target }, fresh) {
    const [from, to] = [this.seats.get(source), this.seats.get(target)];
    const attributes = { class: `arrow ${kind} ${fresh ? "fresh" : ""}`, "data-source": source, "data-target": target };
    if (from === to) {
      return svg("g", attributes, svg("circle", { cx: to.x * this.ring, cy: to.y * this.ring, r: this.size + 10 }));
    }
    // It bends towards the middle, and keeps to its own side so that A to B does not hide B to A.
    const [start, tip] = [from, to].map(({ x, y }) => ({ x: x * this.reach, y: y * this.reach }));
    const bend = {
      x: (start.x + tip.x) * 0.27 + (tip.y - start.y) * 0.13,
      y: (start.y + tip.y) * 0.27 - (tip.x - start.x) * 0.13,
    };
    const heading = Math.atan2(tip.y - bend.y, tip.x - bend.x);
    const end = { x: tip.x - 20 * Math.cos(heading), y: tip.y - 20 * Math.sin(heading) };
    return svg(
      "g",
      attributes,
      svg("path", { class: "shaft", d: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`, pathLength: 100 }),
      svg("path", { class: "tail", d: disc(start.x, start.y, 6) }),
      svg("path", { class: "head", d: "M0 0-28-12-22 0-28 12z", transform: `translate(${tip.x} ${tip.y}) rotate(${(heading * 180) / Math.PI})` }),
    );
  }
}
