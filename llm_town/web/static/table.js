// A game in progress: the bar, the stage, the talk, the one thing to do, and the tools.

import { byId, fill, html } from "/page/draw.js";
import { Log } from "/page/log.js";
import { Stage, standingAfter } from "/page/stage.js";
import { kept } from "./api.js";
import { Card } from "./card.js";
import { Desk } from "./desk.js";
import { Dock } from "./dock.js";
import { openNotebook, openRules } from "./lookups.js";
import { redraw } from "./redraw.js";
import { secretsToggle } from "./setup.js";
import { Voices } from "./voices.js";
import { button, counted, icon, iconButton, listed, sheet, show, toggle } from "./widgets.js";
import { Words } from "./words.js";

const HURRY = 10;

export class Table {
  constructor(room) {
    const { table, me } = room.state;
    Object.assign(this, { room, shown: [], taken: 0, voices: new Voices(table.seats), words: new Words(table) });
    this.card = new Card(this);
    this.desk = me?.is_host ? new Desk(room) : null;
    this.dock = me && new Dock(this);
    this.stage = new Stage(table.seats);
    this.log = new Log(table.seats, { words: (scene, text) => (me ? this.words.marked(scene, text) : text), after: (scene) => this.lesson(scene) });
    [this.phase, this.status, this.clock] = [html("h1"), html("p", { id: "status" }), html("p", { id: "clock", role: "timer", hidden: true })];
    this.corner = html("div", { class: "corner" });
    this.tools = html("nav", { id: "tools", "aria-label": "Tools" });
    this.frame = html(
      "div",
      { id: "table" },
      html("header", { id: "bar" }, html("div", {}, this.phase, this.status), this.clock, this.corner),
      html("main", {}, this.stage.element, this.log.element, this.desk?.element, this.dock?.element),
      me && this.tools,
      this.card.element,
    );
    show(me ? "playing" : "playing projector", this.frame);
    this.ticking = setInterval(() => this.drawClock(), 250);
    if (!me) navigator.wakeLock?.request().catch(() => {});
  }

  stop() {
    clearInterval(this.ticking);
    this.voices.hush();
    this.dock?.stop();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  }

  /** Among other people a phone shows its secrets only while they are held, unless its owner says otherwise. */
  get isVeiled() {
    const { room, me } = this.room.state;
    return room.together && !me?.sees_all && !kept.get(`unwatched/${this.room.code}`);
  }

  update({ isCatchingUp }) {
    const { me, now, desk } = this.room.state;
    const fresh = this.room.scenes.slice(this.taken).filter((scene) => this.shows(scene));
    if (!isCatchingUp) this.announce(fresh);
    this.taken = this.room.scenes.length;
    this.shown.push(...fresh);
    if (fresh.length || !this.standing) this.standing = standingAfter(this.shown);

    const status = this.describe();
    this.phase.textContent = this.standing.result ? "The end" : this.standing.phase;
    this.status.textContent = status || this.standing.result || `${this.room.state.table.title}, ${this.stage.seats.size - this.standing.out.size} at the table`;
    this.stage.show(this.standing, me?.seat, {
      hands: now.hands,
      headline: status,
      // A person who has the floor may be speaking aloud. A townsperson is only thinking.
      floor: now.left ? now.floor : "",
      awaited: now.floor ? (now.left ? [] : [now.floor]) : (desk?.awaited ?? now.awaited),
    });
    this.drawTools();
    this.card.update();
    this.desk?.update();
    this.dock?.update();
    if (fresh.length) this.log.show(this.shown);
    this.drawClock();
  }

  shows({ kind, only_for: onlyFor }) {
    if (kind === "end" || kind === "dealt") return false;
    if (this.room.state.me?.sees_all) return kind !== "shown";
    return !(this.isVeiled && onlyFor.length && kind !== "speech");
  }

  announce(scenes) {
    const { people, room } = this.room.state;
    const inTheRoom = (scene) => room.settings.aloud && scene.kind === "speech" && people.some(({ seat }) => seat === scene.actor);
    for (const scene of scenes) {
      byId("said").textContent = scene.kind === "speech" ? `${scene.actor} says: ${scene.text}` : scene.text;
      if (!inTheRoom(scene) && !(room.together && scene.only_for.length)) this.voices.say(scene);
    }
  }

  /** What the table is waiting for. */
  describe() {
    const { now, room, me } = this.room.state;
    const waiting = now.awaited.length && now.awaited.length <= 3 ? listed(now.awaited) : counted(now.left, "person", "people");
    if (room.is_stopped) return "The game has stopped";
    if (room.is_over) return "";
    if (room.settings.paused) return "Paused";
    if (!this.room.scenes.length) return "The townsfolk are on their way";
    switch (now.stage) {
      case "floor":
        if (!now.left) return "";
        return now.floor === me?.seat ? "You have the floor" : `${now.floor} has the floor`;
      case "chance":
        return "The floor is open: hands up to speak";
      case "night":
        return now.left && now.call ? `The town sleeps: ${now.left} yet to tap` : "The town sleeps";
      case "reading":
        return "";
      default:
        if (!now.left) return now.stage === "cards" ? "" : "The townsfolk are thinking";
        return room.together ? `${{ cards: "The cards", vote: "The vote", whisper: "Whispers", introduction: "Introductions" }[now.stage]}: waiting for ${waiting}` : "";
    }
  }

  /** A rule, beside the first scene that needs it. */
  lesson(scene) {
    const { table, room, me } = this.room.state;
    // Somebody who watches alone has no hand to raise.
    const text = (scene.kind !== "floor_opened" || room.together || me.seat) && table.lessons[scene.kind];
    const isFirst = text && this.shown.find(({ kind }) => kind === scene.kind) === scene;
    return isFirst && !kept.get("knows-the-rules") && html("p", { class: "lesson" }, icon("bulb"), html("span", {}, this.words.marked(scene, text)));
  }

  drawClock() {
    const { clock } = this.room.state;
    this.clock.hidden = !clock;
    if (!clock) return;
    const left = Math.max(0, clock.left - (clock.is_running ? (performance.now() - clock.at) / 1000 : 0));
    const seconds = Math.ceil(left);
    this.clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    fill(this.clock, { "--left": left / clock.of, class: left <= HURRY && clock.of > HURRY ? "hurry" : "" });
  }

  drawTools() {
    const { me, card, room, invitation } = this.room.state;
    const label = this.voices.isOn ? "Turn the voices off" : "Turn the voices on";
    const sound = { icon: this.voices.isOn ? "sound" : "mute", "data-key": "sound" };
    const switchVoices = () => {
      this.voices.switch();
      if (this.voices.isOn && !room.together) this.room.configure({ speed: "slow" });
      this.drawTools();
    };
    if (!me) {
      const fillTheScreen = () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
      return redraw(
        this.corner,
        !room.settings.locked && html("p", { class: "door" }, invitation.url.replace("http://", ""), html("b", {}, room.code)),
        this.voices.canSpeak && (this.voices.isOn ? iconButton("sound", label, switchVoices, { "data-key": "sound" }) : button("Voices", switchVoices, sound)),
        iconButton("full", "Full screen", fillTheScreen),
      );
    }
    redraw(
      this.corner,
      this.voices.canSpeak && iconButton(sound.icon, label, switchVoices, { "data-key": "sound" }),
      me.is_host && html("a", { class: "button round", href: "/", "aria-label": "First page", title: "First page" }, icon("home")),
    );
    redraw(
      this.tools,
      card && this.card.button(this.isVeiled ? "Hold: card" : "Card"),
      button("Notebook", () => openNotebook(this), { icon: "notebook" }),
      button("Rules", () => openRules(this), { icon: "rules" }),
      button("Options", () => this.openOptions(), { icon: "sliders" }),
    );
  }

  openOptions() {
    const { code, state } = this.room;
    const set = (key, value) => {
      kept.set(key, value || undefined);
      Object.assign(this, { shown: [], taken: 0, standing: null });
      this.update({ isCatchingUp: true });
    };
    sheet(
      "Options",
      html(
        "div",
        { class: "fields" },
        state.room.together && state.card && toggle("Nobody can see my screen", Boolean(kept.get(`unwatched/${code}`)), (isOn) => set(`unwatched/${code}`, isOn), "Show my secrets without holding"),
        !state.room.together && !state.me.seat && secretsToggle(state.room.settings, (changes) => this.room.configure(changes)),
        toggle("Explain the rules as they come up", !kept.get("knows-the-rules"), (isOn) => set("knows-the-rules", !isOn)),
      ),
    );
  }
}
