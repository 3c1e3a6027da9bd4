// The way in for everybody but the host, and the night sky that all the first pages share.

import { html } from "/page/draw.js";
import { avatar } from "/page/portraits.js";
import { scenery } from "/page/scenery.js";
import { client, kept, newToken } from "./api.js";
import { Room } from "./room.js";
import { field, show } from "./widgets.js";

const TOWNSFOLK = [
  { name: "Agnes", age: 74, sex: "female" },
  { name: "Diego", trade: "sea captain", age: 58, sex: "male" },
  { name: "Lucy", age: 17, sex: "female" },
  { name: "Pablo", trade: "chef", age: 45, sex: "male" },
  { name: "Eleanor", trade: "duchess", age: 71, sex: "female" },
  { name: "Vincent", age: 50, sex: "male" },
  { name: "Hannah", trade: "rancher", age: 35, sex: "female" },
];

export const nightSky = (...children) => html("main", { class: "front sky night" }, scenery("LLM Town"), children);

export const banner = (line) =>
  html("header", { class: "banner" }, html("div", { class: "crowd" }, TOWNSFOLK.map(avatar)), html("h1", {}, "LLM Town"), html("p", {}, line));

export function nameField(name, oninput) {
  const input = html("input", { name: "name", value: name, required: true, maxlength: 24, autocomplete: "given-name", "data-key": "name", oninput });
  return field("Your name", input);
}

export function showMessage(title, text) {
  const back = html("a", { class: "button primary", href: "/" }, "To the first page");
  show("", nightSky(html("section", { class: "panel narrow" }, html("h1", {}, title), html("p", {}, text), back)));
}

export function showJoin(code = "") {
  const fault = html("p", { class: "fault", role: "alert" });
  const letters = html("input", { name: "code", class: "code", value: code, required: true, maxlength: 8, autocapitalize: "characters", autocomplete: "off", spellcheck: "false" });

  async function join(event) {
    event.preventDefault();
    const [room, name] = [letters.value.replace(/\s/g, "").toUpperCase(), form.elements.name.value];
    // Kept before it is sent, so that a double tap, or a second tab, comes with the same one.
    const token = kept.get(`seat/${room}`) ?? kept.get(`joining/${room}`) ?? newToken();
    kept.set(`joining/${room}`, token);
    try {
      await client(null, "/api").post(`/rooms/${encodeURIComponent(room)}/join`, { name, token });
    } catch (error) {
      fault.textContent = error.message;
      return;
    }
    if (!form.isConnected) return;
    kept.set(`seat/${room}`, token);
    kept.set(`joining/${room}`, undefined);
    kept.set("name", name);
    form.remove();
    history.replaceState(null, "", `/?room=${room}`);
    new Room(room, token);
  }

  const form = html(
    "form",
    { class: "panel narrow", onsubmit: join },
    field("Room code", letters),
    nameField(kept.get("name") ?? ""),
    fault,
    html("button", { class: "primary big" }, "Join"),
    !code && html("p", { class: "tip" }, "Are you the host? Open the link that llm-town serve printed."),
  );
  show("", nightSky(banner("Somebody at this table is lying."), form));
  (code ? form.elements.name : letters).focus();
}
