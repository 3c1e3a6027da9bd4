// The form for one question. What is typed or tapped in it is kept, so that a reload loses nothing.

import { html } from "/page/draw.js";
import { avatar } from "/page/portraits.js";
import { kept, sleep } from "./api.js";
import { redraw } from "./redraw.js";
import { button, icon, toast } from "./widgets.js";

const questionsFor = (name) => ["who do you suspect?", "what is your role?", "why did you vote that way?"].map((question) => `${name}, ${question}`);
const MOST_CLAIMS = 4;
const MANY = 12;
const RESEND = 1500;

export class Answer {
  constructor(table, ask) {
    const { room } = table;
    Object.assign(this, { table, room, ask, lines: [], verdict: null, picking: null });
    this.key = `${room.state.view}/${ask.id}`;
    const draft = kept.get(`draft/${room.code}`);
    this.draft = draft?.key === this.key ? draft : { key: this.key, text: "", choice: null, act: null, claims: [], types: false };
    this.isSecret = table.isVeiled && table.standing.night;
    this.prompt = this.isSecret ? "Read your task, then choose." : ask.text;
    this.isNew = !kept.get("knows-the-rules") && [undefined, this.key].includes(kept.get(`met/${ask.kind}`));
    if (ask.lesson && this.isNew) kept.set(`met/${ask.kind}`, this.key);

    const label = ask.is_talk ? "What you say" : "Your reason";
    this.box = html("textarea", { rows: ask.is_talk ? 2 : 1, maxlength: ask.longest, "aria-label": label, "data-key": "words", placeholder: ask.is_talk ? "Say something…" : "Say why, if you like", enterkeyhint: "send" });
    this.box.addEventListener("input", () => this.change({ text: this.box.value }));
    this.box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (this.isReady) this.send();
    });
    [this.above, this.below] = [html("div", { class: "above" }), html("div", { class: "below" })];
    this.element = html("div", { class: "answer", "data-kind": this.isSecret ? "night" : ask.kind }, this.above, this.box, this.below);
    this.draw();
    if (ask.is_talk && ask.kind !== "whisper" && !table.isVeiled && this.types) this.suggest();
  }

  stop() {
    this.isClosed = true;
  }

  focus() {
    const hasKeys = matchMedia("(hover: hover)").matches;
    (!this.box.hidden && hasKeys ? this.box : this.element.querySelector("h2")).focus({ preventScroll: true });
  }

  /** Whether the words are typed. A whisper cannot be made aloud. */
  get types() {
    return this.ask.longest > 0 && (!this.room.settings.aloud || this.draft.types || this.ask.kind === "whisper");
  }

  get needsChoice() {
    return this.ask.options.length > 0 && !this.ask.acts.length;
  }

  get isReady() {
    const { text, choice, act } = this.draft;
    return (!this.needsChoice || choice !== null) && (!this.ask.is_talk || !this.types || Boolean(text.trim() || act));
  }

  change(changes) {
    Object.assign(this.draft, changes);
    kept.set(`draft/${this.room.code}`, this.draft);
    this.draw();
  }

  async suggest() {
    const choice = this.needsChoice ? `?${new URLSearchParams({ choice: this.draft.choice })}` : "";
    this.lines = await this.room.api.get(`/suggestions${choice}`);
    // The advisor has something to whisper to only one or two players.
    if (!this.lines.length && this.ask.kind === "whisper" && this.draft.choice) this.lines = questionsFor(this.draft.choice);
    if (!this.lines.length && !this.isClosed && (this.needsChoice || this.table.isVeiled)) toast("There is no line to suggest here.");
    this.draw();
  }

  /** It is sent again until it arrives, which does no harm. */
  async send(extra = {}) {
    if (this.isSending) return;
    const { text, choice, act, claims } = this.draft;
    const words = this.types ? { text } : { aloud: this.ask.is_talk, claims };
    const reply = { question: this.ask.id, choice, act, ...words, ...extra };
    this.element.setAttribute("aria-busy", (this.isSending = true));
    try {
      for (; !this.isClosed; await sleep(RESEND)) {
        const verdict = await this.room.api.post("/answer", reply).catch((error) => (error.status ? Promise.reject(error) : null));
        if (verdict?.accepted) return kept.get(`draft/${this.room.code}`)?.key === this.key && kept.set(`draft/${this.room.code}`, undefined);
        if (!verdict) continue;
        Object.assign(this, { verdict: { ...verdict, reply }, lines: verdict.nearest ?? [] });
        this.draw();
        return verdict.doubt && this.element.querySelector(".verdict button").focus();
      }
    } finally {
      this.element.setAttribute("aria-busy", (this.isSending = false));
    }
  }

  draw() {
    const { ask, draft, picking } = this;
    const call = this.room.state.now.call;
    const heading = html("h2", { tabindex: -1 }, picking?.title ?? this.prompt, this.isSecret && call?.[1] > 1 && html("small", {}, `${call[0]} of ${call[1]}`));
    const isChoosing = picking || (this.needsChoice && !(ask.is_talk && draft.choice));
    if (this.box.value !== draft.text) this.box.value = draft.text;
    this.box.hidden = !this.types || Boolean(picking) || (this.needsChoice && !draft.choice) || Boolean(this.verdict?.doubt);
    if (picking) {
      redraw(this.above, heading, picking.options ? html("div", { class: "chips" }, picking.options) : this.faces(picking.names, picking.then));
      return redraw(this.below, button("Back", () => this.pick(null)));
    }
    const choose = (choice) => {
      this.lines = [];
      this.change({ choice });
      if (ask.is_talk) this.focus();
    };
    redraw(
      this.above,
      heading,
      this.isNew && ask.lesson && this.types && !this.verdict && html("p", { class: "tip" }, ask.lesson),
      ask.kind === "cards" && this.cardOnTheTable(),
      this.isSecret && this.table.card.button("Hold to read your task", { isTask: true, class: "wide" }),
      isChoosing && this.faces(ask.options, choose),
      ask.is_talk && !this.types && html("p", { class: "tip" }, "Speak to the room. Spoken words are on your honour: your card's rule still binds you. Tap what the townsfolk should know."),
      this.verdictOnIt(),
      !this.verdict?.doubt && [this.chips(), this.suggestions()],
    );
    redraw(this.below, !this.verdict?.doubt && this.buttons());
  }

  cardOnTheTable() {
    const { card, isVeiled, room } = this.table;
    return room.state.card && (isVeiled ? card.button("Hold to see your card", { class: "card-back" }) : card.face());
  }

  faces(names, onPick) {
    const seats = new Map(this.room.state.table.seats.map((seat) => [seat.name, seat]));
    const face = (name) =>
      html("button", { type: "button", "data-key": `face/${name}`, "aria-pressed": !this.picking && name === this.draft.choice, onclick: () => onPick(name) }, seats.has(name) && avatar(seats.get(name)), html("bdi", {}, name));
    // Among many, a name is found sooner by its letter than by its seat.
    const inOrder = names.length > MANY ? [...names].sort((one, other) => one.localeCompare(other)) : names;
    return html("div", { class: `picks ${names.length > MANY ? "many" : ""}`, role: "group", "aria-label": "Whom" }, inOrder.map(face));
  }

  /** Puts a smaller question in the form's place, or with null goes back to the form. */
  pick(picking, changes = {}) {
    this.picking = picking;
    this.change(changes);
    this.focus();
  }

  chips() {
    const { ask, draft, room } = this;
    const undo = (label, changes) => html("button", { type: "button", class: "chosen", "aria-label": `${label}: undo`, onclick: () => this.pick(null, changes) }, label, icon("close"));
    const aim = (act, title) => () => {
      const then = (choice) => {
        this.lines = act === "ask" && !draft.text ? questionsFor(choice) : [];
        this.pick(null, { act, choice });
      };
      this.pick({ title, names: ask.options, then });
    };
    const claim = ({ key, label, takes_name: takesName }) => {
      const then = (about) => this.pick(null, { claims: [...draft.claims, { key, about }] });
      const names = room.state.table.seats.map(({ name }) => name).filter((name) => name !== room.state.me.seat);
      return button(label, () => (takesName ? this.pick({ title: label, names, then }) : then(null)));
    };
    const claimed = ({ key, about }) => ask.claims.find((each) => each.key === key).label.replace("…", () => about);
    const chips = [
      draft.act && undo(`${draft.act === "ask" ? "Asking" : "Accusing"} ${draft.choice}`, { act: null, choice: null }),
      ask.kind === "whisper" && draft.choice && undo(`To ${draft.choice}`, { choice: null }),
      !this.types && draft.claims.map((each) => undo(claimed(each), { claims: draft.claims.filter((other) => other !== each) })),
      ask.acts.length > 0 && !draft.act && [button("Accuse…", aim("accuse", "Whom do you accuse?")), button("Ask…", aim("ask", "Whom do you ask?"))],
      ask.is_talk && !this.types && ask.kind !== "afterword" && draft.claims.length < MOST_CLAIMS && button("Claim…", () => this.pick({ title: "What did you claim?", options: ask.claims.map(claim) })),
      !this.box.hidden && !this.lines.length && button("Suggest", () => this.suggest(), { icon: "bulb" }),
      ask.is_talk && room.settings.aloud && ask.kind !== "whisper" && button(draft.types ? "Speak aloud" : "Type", () => this.pick(null, { types: !draft.types })),
      ask.acts.includes("call") && !draft.act && button("Call the vote", () => this.send({ act: "call", choice: null, text: "" })),
    ].flat().filter(Boolean);
    return chips.length > 0 && html("div", { class: "chips" }, chips);
  }

  suggestions() {
    const take = (text) => {
      this.change({ text, types: true, claims: [] });
      this.below.querySelector(".go.primary").focus();
    };
    return this.lines.length > 0 && html("div", { class: "lines", role: "group", "aria-label": "Suggested lines" }, this.lines.map((text) => button(text, () => take(text))));
  }

  verdictOnIt() {
    const { refused, doubt, reply } = this.verdict ?? {};
    if (refused) return html("p", { class: "verdict", role: "alert" }, refused, this.lines.length > 0 && " You may say instead:");
    const own = (meant) => () => this.send({ ...reply, meant: [...(reply.meant ?? []), meant] });
    return doubt && html("div", { class: "verdict", role: "alert" }, html("p", {}, `The Judge asks, in private: ${doubt}`), html("p", { class: "chips" }, button("Yes", own(true)), button("No: say it as I typed it", own(false))));
  }

  buttons() {
    const { ask, draft } = this;
    const go = (label, extra, kind = "primary") => button(label, () => this.send(extra), { class: `go ${kind}`, "data-key": `go ${kind}`, disabled: !this.isReady });
    const nothing = { choice: null, act: null, text: "", aloud: false, claims: [] };
    const pass = ask.passing && button(this.isSecret ? "Nobody" : ask.passing, () => this.send(nothing), { class: "pass" });
    if (ask.kind === "cards") return go("I am ready");
    if (ask.kind === "whisper") return [pass, draft.choice && [go("Pass a note", { note: true }, ""), go("Whisper")]];
    if (ask.is_talk) return [pass, go(this.types ? "Say it" : "I have spoken")];
    return [pass, go(!draft.choice ? "Tap your choice" : ask.kind === "vote" ? `Vote for ${draft.choice}` : `Choose ${draft.choice}`)];
  }
}
