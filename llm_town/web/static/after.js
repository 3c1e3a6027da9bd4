// When the game is over: the debrief, the replay, and each person's own sentences.

import { html } from "/page/draw.js";
import { button, download, icon, rowsOf, sheet } from "./widgets.js";

export function endButtons(room) {
  const { me, people, room: { together } } = room.state;
  const again = together ? () => room.api.post("/lobby") : () => room.api.send("DELETE").then(() => location.assign("/"));
  return [
    me.seat && button("Your debrief", () => openDebrief(room), { class: "primary" }),
    html("a", { class: "button", href: `/?room=${room.code}&replay` }, icon("play"), "Replay"),
    (me.seat || (me.is_host && people.length > 0)) && button(me.is_host && together ? "Everybody's sentences" : "Your sentences", () => openSentences(room)),
    me.is_host && button("Another game", again, { class: me.seat ? "" : "primary" }),
  ];
}

async function openDebrief(room) {
  const [verdict, ...pages] = await room.api.get("/pages/debrief");
  const save = async () => download(await room.api.blob("/replay"), "llm-town-replay.html");
  sheet(verdict.title, pages.map(({ title, rows }) => [html("h3", {}, title), rowsOf(rows)]), html("p", { class: "buttons" }, button("Save the replay", save)));
}

async function openSentences(room) {
  const said = await room.api.get("/sentences");
  const save = async () => download(await room.api.blob("/sentences.csv"), "llm-town-sentences.csv");
  const entry = ({ day, occasion, words, source }) =>
    html("li", {}, html("span", { class: "tip" }, `${day ? `Day ${day}, ` : ""}${occasion}${source === "typed" ? "" : ", not typed"}`), html("p", { class: "words", dir: "auto" }, words));
  const pages = [...new Set(said.map(({ name }) => name))].map((name) =>
    html("section", { class: "sentences" }, html("h3", {}, name), html("ol", {}, said.filter((each) => each.name === name).map(entry))),
  );
  const buttons = html("p", { class: "chips" }, button("Print", () => print()), button("Save as CSV", save));
  sheet("What was said", said.length ? [buttons, pages] : html("p", {}, "Nothing was said."));
}
