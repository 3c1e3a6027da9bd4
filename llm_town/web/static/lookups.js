// What a player can look up: the notebook and the rules.

import { html } from "/page/draw.js";
import { kept } from "./api.js";
import { redraw } from "./redraw.js";
import { button, field, rowsOf, sheet } from "./widgets.js";

const firstPage = async (room, name) => (await room.api.get(`/pages/${name}`))[0];

export async function openNotebook({ room, isVeiled }) {
  const { me, view } = room.state;
  const body = html("div");
  const turnTo = (name) => async () => redraw(body, rowsOf((await firstPage(room, name)).rows));
  const [key, game] = [`notes/${room.code}`, view.split("/")[0]];
  const notes = html("textarea", { rows: 2, maxlength: 4000, oninput: () => kept.set(key, { game, text: notes.value }) });
  notes.value = kept.get(key)?.game === game ? kept.get(key).text : "";
  await turnTo(me.seat && !isVeiled ? "notebook" : "record")();
  const pages = [button("Claims and votes", turnTo(isVeiled ? "record" : "notebook")), isVeiled && button("With my secrets", turnTo("notebook"), { icon: "eye" }), button("A hint", turnTo("hint"), { icon: "bulb" })];
  sheet("Notebook", me.seat && html("p", { class: "chips" }, pages), body, field("Your own notes", notes));
}

export async function openRules({ room, words }) {
  const { title, rows } = await firstPage(room, "rules");
  sheet(title, html("div", { class: "stacked", tabindex: 0, role: "region", "aria-label": "The rules and the words" }, rowsOf(rows), html("h3", {}, "The game's words"), rowsOf(words.rows)));
}
