// The record beside the table. It holds only the scenes that have been reached, so nothing lies ahead in it.

import { html, isLie } from "./draw.js";
import { avatar } from "./portraits.js";

const VERDICTS = { lie: "Lie", mistake: "Honest mistake", true: "True" };
/** How far back somebody must scroll, in pixels, to be left there. */
const SLACK = 48;

export class Log {
  /** `words(scene, text)` may mark up what is said, and `after(scene)` may add something under it. */
  constructor(seats, { words = (_, text) => text, after = () => null } = {}) {
    Object.assign(this, { seats: new Map(seats.map((seat) => [seat.name, seat])), words, after, isFollowing: true });
    this.list = html("ol", { id: "log" });
    this.latest = html("button", { id: "latest", class: "primary", hidden: true, onclick: () => this.follow() }, "To the latest");
    this.scroll = html("div", { id: "scroll", role: "region", tabindex: 0, "aria-label": "What has happened so far", onscroll: () => this.notice() }, this.list);
    this.element = html("div", { id: "record" }, this.scroll, this.latest);
    new ResizeObserver(() => this.isFollowing && this.follow()).observe(this.scroll);
  }

  /** The first `count` of these scenes. The same array means the same telling, which is only added to. */
  show(scenes, count = scenes.length) {
    this.notice(); // a scroll is only reported with the next frame
    if (this.scenes !== scenes) this.list.replaceChildren();
    this.scenes = scenes;
    this.list.querySelector(".now")?.classList.remove("now");
    while (this.list.children.length > count) this.list.lastChild.remove();
    this.list.append(...scenes.slice(this.list.children.length, count).map((scene) => this.entry(scene)));
    this.list.lastChild?.classList.add("now");
    if (this.isFollowing) this.follow();
  }

  /** The end of the last entry, unless that would hide its beginning. */
  get resting() {
    return Math.min(this.scroll.scrollHeight - this.scroll.clientHeight, (this.list.lastChild?.offsetTop ?? 0) - 8);
  }

  follow() {
    this.scroll.scrollTop = this.resting;
    this.rested = this.scroll.scrollTop;
    this.isFollowing = this.latest.hidden = true;
  }

  notice() {
    if (this.scroll.scrollTop !== this.rested) this.isFollowing = this.latest.hidden = this.scroll.scrollTop >= this.resting - SLACK;
  }

  entry(scene) {
    return html(
      "li",
      { class: `is-${scene.kind} ${scene.only_for.length ? "secret" : ""}` },
      scene.phase && html("h2", {}, scene.phase),
      scene.kind === "speech" ? this.speech(scene) : this.announcement(scene),
      this.after(scene),
    );
  }

  speech(scene) {
    const [aside] = scene.asides;
    const badge = this.scenes[0].badges.find(({ name }) => name === scene.actor);
    const accuses = scene.arrows.some((arrow) => arrow.kind === "accuse");
    return html(
      "div",
      { class: `card ${isLie(scene) ? "lied" : ""}` },
      this.face(scene.actor),
      html(
        "div",
        {},
        html(
          "p",
          { class: "who" },
          html("bdi", { class: "speaker" }, scene.actor),
          badge && html("span", { class: "badge", "data-side": badge.side }, badge.label),
          scene.occasion && html("span", { class: accuses ? "accuses" : "" }, scene.occasion),
          aside && html("span", { class: "credit" }, aside.credit),
        ),
        html("p", { class: "words", dir: "auto" }, this.words(scene, scene.text)),
        scene.footnote && html("p", { class: "note" }, scene.footnote),
        aside && this.aside(aside),
      ),
    );
  }

  announcement(scene) {
    const voice = scene.kind === "narration" ? "Narrator" : "Judge";
    const credit = scene.kind === "narration" ? scene.occasion : scene.asides.length === 1 && scene.asides[0].credit;
    const label = html(
      "p",
      { class: "voice" },
      scene.only_for.length ? `Seen only by ${scene.only_for.join(", ")}` : voice,
      credit && html("span", { class: "credit" }, credit),
    );
    const said = [html("p", { class: "words" }, this.words(scene, scene.aloud ?? scene.text)), scene.asides.map((aside) => this.aside(aside))];
    return html(
      "div",
      { class: "notice" },
      scene.kind !== "passed" && label,
      scene.kind === "ballot" ? this.ballot(scene) : said,
      scene.footnote && html("p", { class: "note" }, scene.footnote),
      scene.standings.length > 0 && this.standings(scene.standings),
    );
  }

  aside({ verdicts, slips, reasoning, notes }) {
    const note = (kind, label, ...words) => html("p", { class: `note ${kind}` }, html("b", {}, label), " ", ...words);
    return [
      ...verdicts.map(({ label, claim, because }) => note(label, VERDICTS[label], html("q", {}, `${claim}.`), " ", because)),
      ...verdicts.filter(({ is_breach }) => is_breach).map(({ claim }) => note("slip", "Against the role's rule", html("q", {}, `${claim}.`))),
      ...slips.map((draft) => note("slip", "Stopped", html("q", {}, draft), " broke the role's rule.")),
      reasoning && note("reasoning", "In private", html("bdi", {}, reasoning)),
      notes && note("reasoning", "Notes", html("bdi", {}, notes)),
    ];
  }

  ballot(scene) {
    const rows = piles(scene).map(([name, voters]) =>
      html("div", { class: "pile", "aria-hidden": true }, html("bdi", {}, name), html("b", {}, `${voters.length}`), html("span", {}, voters.map((voter) => this.face(voter)))),
    );
    const reasons = scene.reasons.flatMap(({ voter, text }) => [
      html("p", { class: "reason" }, html("bdi", { class: "speaker" }, voter), " ", html("q", { dir: "auto" }, this.words(scene, text))),
      ...scene.asides.filter(({ seat }) => seat === voter).flatMap((aside) => this.aside({ ...aside, reasoning: "" })),
    ]);
    const thoughts = scene.asides.map(({ seat, credit, reasoning }) =>
      html("p", { class: "note reasoning" }, html("b", {}, seat), " ", html("bdi", {}, reasoning), html("span", { class: "credit" }, credit)),
    );
    return [
      ...rows,
      html("p", { class: "tally" }, scene.text),
      ...reasons,
      thoughts.length > 0 && html("details", {}, html("summary", {}, "Behind the votes"), thoughts),
    ];
  }

  standings(standings) {
    const counts = standings[0].honesty ? { True: "truths", Wrong: "mistakes", Lies: "lies" } : {};
    const head = ["Player", "Result", ...Object.keys(counts)].map((word) => html("th", { scope: "col" }, word));
    const rows = standings.map(({ name, role, won, fate, honesty }) =>
      html(
        "tr",
        { class: won ? "won" : "" },
        html("th", { scope: "row" }, this.face(name), html("bdi", {}, name), html("small", {}, role)),
        html("td", {}, html("b", {}, won ? "On the winning side" : "Did not win"), html("small", {}, fate)),
        Object.values(counts).map((key) => html("td", { class: `count ${honesty[key] ? key : ""}` }, `${honesty[key]}`)),
      ),
    );
    return html("table", {}, html("tr", {}, head), rows);
  }

  face(name) {
    return avatar(this.seats.get(name));
  }
}

/** A ballot's voters by whom they chose, the largest pile first. */
export function piles(ballot) {
  const found = new Map();
  for (const { source, target } of ballot.arrows) found.set(target, [...(found.get(target) ?? []), source]);
  return [...found].sort(([, one], [, other]) => other.length - one.length);
}
