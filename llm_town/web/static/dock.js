// The one thing to do just now.

import { byId, html } from "/page/draw.js";
import { endButtons } from "./after.js";
import { Answer } from "./answer.js";
import { redraw } from "./redraw.js";
import { button } from "./widgets.js";

export class Dock {
  constructor(table) {
    this.table = table;
    this.element = html("section", { id: "dock", "aria-label": "What you can do", tabindex: -1 });
  }

  stop() {
    this.answer?.stop();
    document.title = "LLM Town";
  }

  update() {
    const { table } = this;
    const { ask } = table.room.state;
    table.frame.dataset.asked = ask ? (ask.kind === "cards" ? "cards" : ask.is_talk ? "talk" : "choice") : "";
    if (ask && this.answer?.ask.id === ask.id) return this.answer.draw();
    const hadFocus = this.element.contains(document.activeElement);
    this.stop();
    this.answer = ask && new Answer(table, ask);
    if (!ask) {
      const parts = this.whileWaiting();
      redraw(this.element, parts.length > 0 && html("div", { class: "waiting" }, parts));
      if (hadFocus && !this.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
      return;
    }
    this.element.replaceChildren(this.answer.element);
    document.title = "Your turn · LLM Town";
    byId("said").textContent = this.answer.prompt;
    if (!document.querySelector("dialog[open]")) this.answer.focus();
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }

  whileWaiting() {
    const { room, standing, shown } = this.table;
    const { me, now, room: { is_over: isOver, is_stopped: isStopped, together } } = room.state;
    const line = (text) => html("p", {}, text);
    if (isOver) return endButtons(room);
    if (isStopped) return me.is_host ? [] : [line("The game is saved, and waits for the host.")];
    if (standing.result) return [line("The game is over. The townsfolk have a last word.")];
    if (!me.seat) return me.is_host ? [] : [line("You are watching. The host can give you a seat.")];
    if (standing.out.has(me.seat)) {
      if (together) return [line(me.sees_all ? "You are out, and see every secret. Keep them to yourself." : "You are out. Watch on, and give nothing away.")];
      return [
        line("You are out, and the game goes on."),
        !me.sees_all && button("Show the secrets", () => room.configure({ spoilers: true }), { icon: "eye" }),
        button("Skip to the end", () => room.configure({ speed: "instant", paused: false }).then(() => room.api.post("/next"))),
      ];
    }
    if (me.is_covered) return [line("A townsperson is playing for you. The host can give you your seat back.")];
    if (standing.night) return [line("The town sleeps.")];
    const today = shown.slice(shown.findLastIndex((scene) => scene.phase));
    if (today[0]?.kind !== "dawn" || (today.some((scene) => scene.kind === "ballot_called") && now.stage !== "chance")) return [line(now.left ? "Waiting for the others." : "Listen to the Judge.")];
    const isUp = now.hands.includes(me.seat);
    const isNews = this.table.isVeiled && !today.some((scene) => ["speech", "passed"].includes(scene.kind));
    return [
      line(isUp ? "You speak at your next chance." : isNews ? "Hold your card to see what the night told you." : "Something to say?"),
      button(isUp ? "Lower your hand" : "Raise your hand", () => room.api.send("PUT", "/hand", { up: !isUp }), { icon: "hand", "data-key": "hand", class: isUp || now.stage === "chance" ? "primary" : "" }),
    ];
  }
}
