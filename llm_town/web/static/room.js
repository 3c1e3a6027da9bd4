// One room, as the server tells it. The page holds nothing that matters: a reload asks for it all again.

import { byId, whole } from "/page/draw.js";
import { client, kept } from "./api.js";
import { showJoin, showMessage } from "./join.js";
import { Lobby } from "./lobby.js";
import { Table } from "./table.js";
import { toast } from "./widgets.js";

const FAREWELLS = {
  removed: ["You have left the room", "The host has removed you."],
  closed: ["This room is closed", "Its game is saved, and the host can open it again."],
  replaced: ["This seat is open elsewhere", "It is open in too many tabs. Reload this one to use it."],
};

export class Room {
  constructor(code, token) {
    Object.assign(this, { code, token, state: { view: "" }, scenes: [], api: client(token, `/api/rooms/${encodeURIComponent(code)}`) });
    const place = () => ({ view: this.state.view, since: this.scenes.at(-1)?.number ?? 0 });
    this.api.follow(place, (news) => this.take(news), (isOn) => (byId("offline").hidden = isOn)).then(
      (why) => this.leave(...FAREWELLS[why]),
      (error) => this.turnAway(error),
    );
    // After a missed deadline, any sign of life earns the full time again.
    const beBack = () => {
      if (!this.state.me?.is_away) return;
      this.state.me.is_away = false;
      this.api.post("/here").catch(() => {});
    };
    for (const sign of ["pointerdown", "keydown"]) addEventListener(sign, beBack);
  }

  get settings() {
    return this.state.room.settings;
  }

  configure(changes) {
    return this.api.send("PATCH", "", changes);
  }

  take(news) {
    const isAnother = !this.screen || ("view" in news && news.view !== this.state.view);
    if (isAnother) this.scenes = [];
    if (news.clock) news.clock.at = performance.now();
    Object.assign(this.state, news);
    this.scenes.push(...(news.scenes ?? []).map(whole));
    if (isAnother) {
      this.screen?.stop();
      this.screen = this.state.table ? new Table(this) : new Lobby(this);
    }
    // Only a connection's first news, and another game's, names the view.
    this.screen.update({ isCatchingUp: "view" in news });
  }

  leave(title, text) {
    this.screen?.stop();
    byId("offline").hidden = true;
    showMessage(title, text);
  }

  turnAway(error) {
    if (this.screen || error.message.includes("removed") || this.token !== kept.get(`seat/${this.code}`)) return this.leave("That room is not open to you", error.message);
    showJoin(this.code);
    toast(error.message);
  }
}
