// Before the deal: the invitation for the host and the shared screen, and a face to choose for everybody else.

import { html, svg } from "/page/draw.js";
import { avatar } from "/page/portraits.js";
import { client } from "./api.js";
import { nightSky } from "./join.js";
import { redraw } from "./redraw.js";
import { conductFields, fieldsOf, sizeOf, tableFields } from "./setup.js";
import { askFirst, button, counted, icon, iconButton, menu, show } from "./widgets.js";

const MAX_SEATS = 30;

export function invitation({ url, qr, is_reachable: isReachable }, code) {
  const dots = qr.flatMap((row, y) => [...row].map((dot, x) => (dot === "1" ? `M${x} ${y}h1v1h-1z` : "")));
  const side = qr.length + 6;
  return html(
    "div",
    { class: "invitation" },
    svg("svg", { class: "qr", viewBox: `-3 -3 ${side} ${side}`, role: "img", "aria-label": "A QR code for joining" }, svg("path", { d: dots.join("") })),
    html("div", {}, html("p", {}, "Scan this, or go to"), html("p", { class: "url" }, url.replace("http://", "")), html("p", {}, "and type the code"), html("p", { class: "code" }, code)),
    !isReachable && html("p", { class: "fault" }, "Phones cannot reach this computer yet. Stop the server, and start it with --host 0.0.0.0. This room will be here."),
  );
}

export const screenLink = ({ code, state }) =>
  html("a", { class: "button", href: `/?room=${code}&screen#screen=${state.invitation.screen}`, target: "_blank" }, icon("screen"), "Open the shared screen");

export const removeButton = (room, { id, name }) =>
  iconButton("close", `Remove ${name}`, () =>
    askFirst(`Remove ${name}?`, "They cannot come back from this phone, or under this name. To keep out everybody new, lock the room.", "Remove", () => room.api.send("DELETE", `/members/${id}`)),
  );

export class Lobby {
  constructor(room) {
    Object.assign(this, { room, cards: new Map() });
    const { me, invitation: invited } = room.state;
    this.people = html("section", { class: "panel company", "aria-label": "Who is here" });
    this.own = html("section", { class: "panel own", "aria-label": me?.is_host ? "The table" : "You" });
    if (!me) {
      show("projector", nightSky(html("div", { class: "lobby shared" }, html("section", { class: "panel" }, html("h1", {}, "Join the town"), invitation(invited, room.code)), this.people)));
    } else if (me.is_host) {
      const head = html("div", { class: "panel-head" }, html("h1", {}, "Your room"), html("a", { class: "button round", href: "/", "aria-label": "First page" }, icon("home")));
      const door = html("section", { class: "panel" }, head, invited.qr && [invitation(invited, room.code), html("p", {}, screenLink(room))]);
      show("", nightSky(html("div", { class: "lobby" }, html("div", { class: "column" }, door, this.people), this.own)));
      client(room.token, "/api").get("/home").then((home) => Object.assign(this, { home }).update());
    } else {
      show("", nightSky(html("div", { class: "column narrow" }, this.own, this.people)));
    }
  }

  stop() {}

  update() {
    const { me } = this.room.state;
    if (me?.is_host && !this.home) return;
    this.drawPeople();
    if (me) (me.is_host ? this.drawTable : this.drawGuest).call(this);
  }

  get players() {
    return this.room.state.people.slice(0, MAX_SEATS);
  }

  drawPeople() {
    const { people, me, room } = this.room.state;
    const isJudge = me?.is_host && room.part === "judge";
    const entries = people.map((person) =>
      html("li", { "data-key": person.id }, avatar(person), html("bdi", {}, person.name), isJudge && this.players.includes(person) && this.cardMenu(person.name), me?.is_host && person.id !== me.id && removeButton(this.room, person)),
    );
    redraw(
      this.people,
      html("h2", {}, people.length ? `${counted(people.length, "person is", "people are")} here` : "Nobody is here yet"),
      html("ul", { class: me?.is_host ? "guests" : "faces" }, entries),
      people.length > MAX_SEATS && html("p", { class: "tip" }, `The first ${MAX_SEATS} get a seat, and the rest watch.`),
    );
  }

  /** A card that the table no longer has, or has too few of, goes back into the pack. */
  cardMenu(name) {
    const { settings } = this.room;
    const book = this.home.rulebooks[settings.rules];
    const pack = book.tables[sizeOf(this.home, settings, this.players.length)];
    const isTaken = (role) => this.players.filter((other) => other.name !== name && this.cards.get(other.name) === role).length >= (pack[role] ?? 0);
    if (isTaken(this.cards.get(name))) this.cards.delete(name);
    const options = [[undefined, "By lot"], ...Object.keys(pack).map((role) => [role, book.roles[role], isTaken(role)])];
    return menu(`${name}'s card`, options, this.cards.get(name), (role) => {
      this.cards.set(name, role);
      this.drawPeople();
    });
  }

  drawTable() {
    const { room, home, players } = this;
    const change = (changes) => room.configure(changes);
    const townsfolk = sizeOf(home, room.settings, players.length) - players.length;
    const deal = () => room.api.post("/deal", { cards: Object.fromEntries(players.map(({ name }) => [name, this.cards.get(name)])) });
    redraw(
      this.own,
      html("h2", {}, "The table"),
      fieldsOf(tableFields(home, room.settings, change, players.length), conductFields(room.settings, change)),
      html("p", { class: "foot" }, button("Deal the cards", deal, { class: "primary big" }), html("span", { class: "tip" }, `${counted(players.length, "person", "people")} and ${counted(townsfolk, "townsperson", "townsfolk")}`)),
    );
  }

  drawGuest() {
    const { people, me } = this.room.state;
    const person = people.find(({ id }) => id === me.id);
    const another = () => this.room.api.send("PUT", "/portrait", { number: (person.portrait + 1) % 10_000 });
    redraw(
      this.own,
      html("div", { class: "mirror" }, avatar(person), html("h1", {}, "You are in, ", html("bdi", {}, me.name)), html("p", {}, "The game begins when the host deals the cards."), button("Another face", another, { icon: "dice" })),
    );
  }
}
