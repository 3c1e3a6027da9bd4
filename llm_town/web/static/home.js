// The host's first page: three ways to begin, the model, the open rooms and the saved games.

import { html } from "/page/draw.js";
import { client, kept, sleep } from "./api.js";
import { banner, nameField, nightSky, showJoin } from "./join.js";
import { redraw } from "./redraw.js";
import { fieldsOf, secretsToggle, sizeOf, tableFields } from "./setup.js";
import { askFirst, button, choice, counted, field, icon, iconButton, listed, menu, sheet, show, toast } from "./widgets.js";

const WAYS = {
  alone: { icon: "person", title: "Play", line: "Take a seat among the townsfolk.", go: "Deal the cards" },
  together: { icon: "people", title: "Host a room", line: "Friends or a class join by phone.", go: "Open the room" },
  watch: { icon: "eye", title: "Watch", line: "See if you can spot the liar.", go: "Begin" },
};
const PARTS = {
  judge: ["Judge", "You may hand out chosen cards, and set the pace. You see every secret, so keep this tab off the projector."],
  player: ["Player", "You take a seat, and see only what your seat sees."],
  onlooker: ["Onlooker", "You set the pace, and see no secret."],
};
const STATES = { lobby: "Waiting to begin", playing: "Under way", over: "Over" };

const enter = ({ code }) => location.assign(`/?room=${code}`);

class Home {
  constructor(api, home) {
    Object.assign(this, { api, home });
    [this.model, this.rooms, this.games] = ["The language model", "Open rooms", "Saved games"].map((label) => html("section", { class: "panel", "aria-label": label, hidden: true }));
    const ways = Object.entries(WAYS).map(([way, { icon: name, title, line }]) =>
      html("button", { class: `way ${way}`, onclick: () => this.setUp(way) }, icon(name), html("strong", {}, title), html("span", {}, line)),
    );
    const join = html("p", { class: "aside" }, html("a", { class: "button", href: "/?join" }, "Join a room with its code"));
    show("", nightSky(banner("Mafia, where the town cannot lie and the townsfolk talk back."), html("div", { class: "ways" }, ways), join, this.model, this.rooms, this.games));
    this.drawRooms();
    this.drawGames();
    this.followTheModel();
  }

  setUp(way) {
    const { home } = this;
    const together = way === "together";
    const { rules, seats } = { ...home.defaults, ...kept.get("table") };
    let settings = { ...home.defaults, rules, seats, townsfolk: home.townsfolk.is_ready ? "model" : "bots", seconds: together ? 60 : null, speed: together ? "slow" : "normal" };
    let [name, role, part] = [kept.get("name") ?? "Guest", null, { alone: "player", together: "judge", watch: "onlooker" }[way]];

    const start = async (event) => {
      event.preventDefault();
      kept.set("table", { rules: settings.rules, seats: settings.seats });
      const room = await this.api.post("/rooms", { part, together, name, role, settings });
      if (part === "player") kept.set("name", name);
      enter(room);
    };
    const change = (changes) => {
      settings = { ...settings, ...changes };
      draw();
    };
    const draw = () => {
      const book = home.rulebooks[settings.rules];
      const roles = Object.keys(book.tables[sizeOf(home, settings)]);
      if (!roles.includes(role)) role = null;
      const parts = Object.entries(PARTS).map(([id, [label]]) => [id, label]);
      const fields = fieldsOf(
        together && choice("Your part", parts, part, (chosen) => ((part = chosen), draw()), PARTS[part][1]),
        part === "player" && nameField(name, (event) => (name = event.target.value)),
        !together && tableFields(home, settings, change),
        way === "alone" && field("Your role", menu("Your role", [[null, "Dealt by lot"], ...roles.map((id) => [id, book.roles[id]])], role, (id) => (role = id))),
        way === "watch" && secretsToggle(settings, change),
      );
      redraw(form, fields, html("p", { class: "foot" }, html("button", { class: "primary big", "data-key": "go" }, WAYS[way].go)));
    };
    const form = html("form", { onsubmit: start });
    draw();
    sheet(WAYS[way].title, form);
    form.querySelector(".primary").focus({ preventScroll: true });
  }

  async followTheModel() {
    for (this.drawModel(); this.home.townsfolk.is_fetching; this.drawModel()) {
      await sleep(1000);
      this.home = await this.api.get("/home").catch(() => this.home);
      if (this.home.townsfolk.is_ready) toast("The language model is ready, and plays the townsfolk from the next game.");
    }
  }

  drawModel() {
    const { model, size, is_ready: isReady, is_fetching: isFetching, step, percent, fault } = this.home.townsfolk;
    const fetchIt = async () => {
      await this.api.post("/model");
      this.home = await this.api.get("/home");
      this.followTheModel();
    };
    this.model.hidden = isReady || !model;
    redraw(
      this.model,
      html("h2", {}, "Townsfolk with character"),
      html("p", {}, isFetching ? "You can play against bots meanwhile. The download goes on." : "Bots play until you download a small language model, which then needs no network."),
      isFetching && html("label", { class: "field" }, html("span", {}, `${step}${percent === null ? "…" : `: ${percent}%`}`), html("progress", { max: 100, value: percent ?? false })),
      fault && html("p", { class: "fault", role: "alert" }, fault),
      !isFetching && html("p", {}, button(fault ? "Try again" : `Download the model${size ? ` (${size})` : ""}`, fetchIt)),
    );
  }

  drawRooms() {
    const close = async (code) => {
      await this.api.send("DELETE", `/rooms/${code}`);
      this.home = await this.api.get("/home");
      this.drawRooms();
    };
    const rows = this.home.rooms.map(({ code, together, rules, people, state }) =>
      row(
        `${this.home.rulebooks[rules].title}${together ? `, room ${code}` : ""}`,
        `${STATES[state]}. ${company(people)}`,
        html("a", { class: "button primary", href: `/?room=${code}` }, "Go in"),
        iconButton("close", `Close room ${code}`, () => askFirst("Close this room?", "Its game stays saved, and can be resumed.", "Close the room", () => close(code))),
      ),
    );
    this.rooms.hidden = !rows.length;
    redraw(this.rooms, html("h2", {}, "Open rooms"), html("ul", { class: "list" }, rows));
  }

  async drawGames() {
    const rows = (await this.api.get("/games")).map(({ id, saved, title, seats, people, days, result }) => {
      const when = new Date(saved * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      if (!seats) return row("A file that cannot be read", when);
      return row(
        `${title}, ${seats} seats`,
        `${when}. ${company(people)} ${result || `Unfinished, in round ${Math.max(days, 1)}.`}`,
        !result && button("Resume", () => this.api.post(`/games/${id}/resume`).then(enter)),
        html("a", { class: "button", href: `/?replay=${id}` }, "Replay"),
      );
    });
    this.games.hidden = !rows.length;
    redraw(this.games, html("h2", {}, "Saved games"), html("ul", { class: "list" }, rows));
  }
}

const company = (people) => (people.length > 4 ? `${counted(people.length, "person", "people")}.` : people.length ? `With ${listed(people)}.` : "");

const row = (title, line, ...buttons) => html("li", {}, html("p", {}, html("strong", {}, title), html("span", { class: "tip" }, line)), buttons);

export async function showHome(key) {
  const api = client(key, "/api");
  try {
    new Home(api, await api.get("/home"));
  } catch (error) {
    if (error.status !== 403) throw error;
    kept.set("host", undefined);
    showJoin();
    toast("That host's link is not this server's.");
  }
}
