// The record beside the table. It holds only the beats that have been reached, so nothing lies ahead in it.

const VERDICTS = { lie: "Lie", mistake: "Honest mistake", true: "True" };

class Log {
  constructor(face) {
    this.face = face;
    this.list = byId("log");
  }

  show(view, position) {
    if (this.view !== view) this.list.replaceChildren();
    this.view = view;
    this.list.querySelector(".now")?.classList.remove("now");
    while (this.list.children.length > position + 1) this.list.lastChild.remove();
    this.list.append(...view.beats.slice(this.list.children.length, position + 1).map((beat) => this.entry(beat)));
    const now = this.list.lastChild;
    now.classList.add("now");
    // The end of the entry, unless that would hide its beginning.
    const scroll = byId("scroll");
    scroll.scrollTop = Math.min(scroll.scrollHeight, now.offsetTop - 8);
  }

  entry(beat) {
    const body = beat.kind === "speech" ? this.speech(beat) : this.announcement(beat);
    return html(
      "li",
      { class: `${beat.kind} ${beat.only_for.length ? "secret" : ""}` },
      beat.phase && html("h2", {}, beat.phase),
      body,
    );
  }

  speech(beat) {
    const [aside] = beat.asides;
    const badge = this.view.beats[0].badges.find(({ name }) => name === beat.actor);
    const accuses = beat.arrows.some((arrow) => arrow.kind === "accuse");
    return html(
      "div",
      { class: `card ${isLie(beat) ? "lied" : ""}` },
      this.avatar(beat.actor),
      html(
        "div",
        {},
        html(
          "p",
          { class: "who" },
          html("bdi", { class: "speaker" }, beat.actor),
          badge && html("span", { class: "badge", "data-side": badge.side }, badge.label),
          beat.occasion && html("span", { class: accuses ? "accuses" : "" }, beat.occasion),
          aside && html("span", { class: "credit" }, aside.credit),
        ),
        html("p", { class: "words", dir: "auto" }, beat.text),
        beat.footnote && html("p", { class: "note" }, beat.footnote),
        aside && this.aside(aside),
      ),
    );
  }

  announcement(beat) {
    const voice = beat.kind === "narration" ? "Narrator" : "Judge";
    const credit = beat.kind === "narration" ? beat.occasion : beat.asides.length === 1 && beat.asides[0].credit;
    const label = html(
      "p",
      { class: "voice" },
      beat.only_for.length ? `Seen only by ${beat.only_for.join(", ")}` : voice,
      credit && html("span", { class: "credit" }, credit),
    );
    return html(
      "div",
      { class: "notice" },
      beat.kind !== "passed" && label,
      beat.kind === "ballot" ? this.ballot(beat) : [html("p", { class: "words" }, beat.text), ...beat.asides.flatMap((a) => this.aside(a))],
      beat.footnote && html("p", { class: "note" }, beat.footnote),
      beat.kind === "reveal" && this.standings(),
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

  ballot(beat) {
    const piles = new Map();
    for (const { source, target } of beat.arrows) piles.set(target, [...(piles.get(target) ?? []), source]);
    const rows = [...piles]
      .sort(([, one], [, other]) => other.length - one.length)
      .map(([name, voters]) =>
        html("div", { class: "pile", "aria-hidden": true }, html("bdi", {}, name), html("b", {}, `${voters.length}`), html("span", {}, voters.map((voter) => this.avatar(voter)))),
      );
    const reasons = beat.reasons.flatMap(({ voter, text }) => [
      html("p", { class: "reason" }, html("bdi", { class: "speaker" }, voter), " ", html("q", { dir: "auto" }, text)),
      ...beat.asides.filter(({ seat }) => seat === voter).flatMap((aside) => this.aside({ ...aside, reasoning: "" })),
    ]);
    const thoughts = beat.asides.map(({ seat, credit, reasoning }) =>
      html("p", { class: "note reasoning" }, html("b", {}, seat), " ", html("bdi", {}, reasoning), html("span", { class: "credit" }, credit)),
    );
    return [
      ...rows,
      html("p", { class: "tally" }, beat.text),
      ...reasons,
      thoughts.length > 0 && html("details", {}, html("summary", {}, "Behind the votes"), thoughts),
    ];
  }

  standings() {
    const { standings, colophon } = this.view;
    const counts = standings[0]?.honesty ? { True: "truths", Wrong: "mistakes", Lies: "lies" } : {};
    const head = ["Player", "Fate", ...Object.keys(counts)].map((word) => html("th", { scope: "col" }, word));
    const rows = standings.map(({ name, role, won, fate, honesty }) =>
      html(
        "tr",
        { class: won ? "won" : "" },
        html("th", { scope: "row" }, this.avatar(name), html("bdi", {}, name), html("small", {}, role)),
        html("td", {}, won && html("b", {}, "Won: "), fate),
        Object.values(counts).map((key) => html("td", { class: `count ${honesty[key] ? key : ""}` }, `${honesty[key]}`)),
      ),
    );
    return [html("table", {}, html("tr", {}, head), rows), html("p", { class: "tally" }, colophon.join(" "))];
  }

  avatar(name) {
    return svg("svg", { class: "avatar", "aria-hidden": true }, svg("title", {}, name), this.face(name));
  }
}
