// The host's controls during a game.

import { html } from "/page/draw.js";
import { avatar } from "/page/portraits.js";
import { invitation, removeButton, screenLink } from "./lobby.js";
import { redraw } from "./redraw.js";
import { conductFields, fieldsOf, PACES } from "./setup.js";
import { askFirst, button, menu, sheet } from "./widgets.js";

export class Desk {
  constructor(room) {
    this.room = room;
    this.element = html("section", { id: "desk", "aria-label": "The host's controls" });
  }

  update() {
    this.draw();
    if (this.sheet?.open) redraw(this.sheet.body, this.roomSheet());
  }

  draw() {
    const { room } = this;
    const { settings, state } = room;
    const isWaiting = state.room.together && state.now.left > 0;
    const retry = (changes) => () => room.configure(changes).then(() => room.api.post("/retry"));
    const pace = PACES.findIndex(([speed]) => speed === settings.speed);
    const faster = () => room.configure({ speed: PACES[(pace + 1) % PACES.length][0] });
    const moveOn = () => room.api.post(`/next?unanswered=${isWaiting}`);
    this.element.hidden = state.room.is_over;
    if (state.desk.fault) {
      const fault = html("p", { class: "fault", role: "alert" }, html("strong", {}, "The game has stopped, and is saved."), state.desk.fault);
      return redraw(this.element, fault, button("Try again", retry({}), { class: "primary" }), button("Go on with bots", retry({ townsfolk: "bots" })));
    }
    redraw(
      this.element,
      button(settings.paused ? "Go on" : "Pause", () => room.configure({ paused: !settings.paused }), { icon: settings.paused ? "play" : "pause", "data-key": "pause", class: settings.paused ? "primary" : "" }),
      state.room.together && button("+30 s", () => room.api.post("/time", { seconds: 30 }), { disabled: settings.seconds === null }),
      button(isWaiting ? "Time's up" : "Next", moveOn, { icon: "next", "data-key": "next", class: state.room.together ? "" : "skips" }),
      state.room.together ? button("Room", () => (this.sheet = sheet(`Room ${room.code}`, this.roomSheet())), { icon: "people" }) : button(`Pace: ${PACES[pace]?.[1] ?? "At once"}`, faster, { "data-key": "pace" }),
    );
  }

  roomSheet() {
    const { room } = this;
    const end = () => askFirst("End this game?", "Everybody goes back to the lobby. The game stays saved.", "End the game", () => room.api.post("/lobby"));
    return [
      fieldsOf(conductFields(room.settings, (changes) => room.configure(changes))),
      html("ul", { class: "guests" }, room.state.people.map((person) => this.guest(person))),
      invitation(room.state.invitation, room.code),
      html("p", { class: "buttons" }, screenLink(room), button("End the game", end)),
    ];
  }

  guest(person) {
    const { state, api } = this.room;
    const { id, name, seat } = person;
    const { is_online: isOnline, is_covered: isCovered } = state.desk.members.find((member) => member.id === id) ?? {};
    const put = (seating) => api.send("PUT", `/members/${id}`, seating);
    const holder = (place) => state.people.find((other) => other.seat === place);
    const seats = state.table.seats.filter((each) => each.name !== state.me.seat).map((each) => [each.name, holder(each.name) ? `${each.name} (taken)` : each.name]);
    const notes = [!isOnline && "not connected", isCovered && "a townsperson plays", seat && seat !== name && `as ${seat}`];
    return html(
      "li",
      { class: isOnline ? "" : "away", "data-key": id },
      avatar(person),
      html("p", {}, html("bdi", {}, name), html("span", { class: "tip" }, notes.filter(Boolean).join(", "))),
      seat
        ? button(isCovered ? "Give back" : "Stand-in", () => put({ seat, is_covered: !isCovered }), { "data-key": `cover/${id}`, "aria-label": isCovered ? `Give back ${name}'s seat` : `Stand-in for ${name}` })
        : id !== state.me.id && menu(`A seat for ${name}`, [[null, "Give a seat"], ...seats], null, (place) => place && askFirst(`Seat ${name} as ${place}?`, `${name} will see that seat's card, and play it from now on.`, "Give the seat", () => put({ seat: place }))),
      id !== state.me.id && removeButton(this.room, person),
    );
  }
}
