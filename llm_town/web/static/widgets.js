// The small parts that every screen is made of.

import { byId, glyph, html } from "/page/draw.js";
import { HAND } from "/page/stage.js";

const ICONS = {
  hand: HAND,
  card: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8l3 4-3 4-3-4z",
  notebook: "M7 3h12v18H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM9 3v18M12 8h4M12 12h4",
  rules: "M12 3a9 9 0 1 0 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 17v.01",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 .01 0zM9 15a2 2 0 1 0 .01 0z",
  people: "M9 4.5a3.5 3.5 0 1 0 .01 0zM2.5 20a6.5 6 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.5M18 14.5a6 6 0 0 1 3.5 5.5",
  person: "M12 4a4 4 0 1 0 .01 0zM4.5 21a7.5 6.5 0 0 1 15 0",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .01 0z",
  screen: "M3 4h18v12H3zM8 20h8M12 16v4",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  mute: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  pause: "M8 5v14M16 5v14",
  play: "M7 4.5l12 7.5-12 7.5z",
  next: "M5 5l10 7-10 7zM19 5v14",
  close: "M6 6l12 12M18 6L6 18",
  home: "M3 11l9-8 9 8M5.5 9.5V21h13V9.5M10 21v-6h4v6",
  full: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  dice: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 8.5v.01M15.5 8.5v.01M12 12v.01M8.5 15.5v.01M15.5 15.5v.01",
};

export const icon = (name) => glyph(ICONS[name]);

/** Its label is also its key, by which `redraw` finds it again. */
export function button(label, onclick, { icon: name, ...attributes } = {}) {
  return html("button", { type: "button", "data-key": label, onclick, ...attributes }, name && icon(name), html("span", {}, label));
}

export function iconButton(name, label, onclick, attributes = {}) {
  return html("button", { type: "button", class: "round", "data-key": label, "aria-label": label, title: label, onclick, ...attributes }, icon(name));
}

export function show(kind, screen) {
  document.documentElement.className = kind;
  byId("app").replaceChildren(screen);
}

/** One of a few, side by side. `options` are pairs of a value and its label. */
export function choice(legend, options, chosen, onChoose, tip) {
  const radios = options.map(([value, label]) =>
    html("label", {}, html("input", { type: "radio", name: legend, "data-key": `${legend}/${label}`, checked: value === chosen, onchange: () => onChoose(value) }), html("span", {}, label)),
  );
  return html("fieldset", { class: "field" }, html("legend", {}, legend), html("div", { class: "segments" }, radios), tip && html("p", { class: "tip" }, tip));
}

export function menu(label, options, chosen, onChoose) {
  const items = options.map(([value, text, disabled]) => html("option", { selected: value === chosen, disabled }, text));
  return html("select", { "aria-label": label, "data-key": label, onchange: (event) => onChoose(options[event.target.selectedIndex][0]) }, items);
}

export const field = (label, control, tip) => html("label", { class: "field" }, html("span", {}, label), control, tip && html("span", { class: "tip" }, tip));

export function toggle(label, isOn, onToggle, tip) {
  const box = html("input", { type: "checkbox", role: "switch", "data-key": label, checked: isOn, onchange: (event) => onToggle(event.target.checked) });
  return html("label", { class: "toggle" }, html("span", {}, label, tip && html("span", { class: "tip" }, tip)), box);
}

/** Opens a dialog. Its `body` can be drawn again while it is open. */
export function sheet(title, ...children) {
  const body = html("div", { class: "sheet-body" }, children);
  const dialog = html(
    "dialog",
    { class: "sheet", "aria-label": title, onclose: () => dialog.remove(), onpointerdown: (event) => event.target === dialog && dialog.close() },
    html("div", { class: "sheet-head" }, html("h2", {}, title), iconButton("close", "Close", () => dialog.close())),
    body,
  );
  document.body.append(dialog);
  dialog.showModal();
  return Object.assign(dialog, { body });
}

export function askFirst(title, text, label, act) {
  const buttons = [button("Cancel", () => dialog.close()), button(label, () => (dialog.close(), act()), { class: "primary" })];
  const dialog = sheet(title, html("p", {}, text), html("p", { class: "buttons" }, buttons));
}

/** The rows of one of the server's pages. Those with the same label stand together. */
export function rowsOf(rows) {
  const entries = rows.map(([label, text], at) => [label !== rows[at - 1]?.[0] && html("dt", {}, label), html("dd", {}, text)]);
  return rows.length > 0 && html("dl", { class: "rows" }, entries);
}

let fading;

export function toast(text) {
  // An open dialog lies above everything else.
  const note = byId("toast") ?? html("p", { id: "toast", role: "alert" });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(note);
  note.textContent = text;
  clearTimeout(fading);
  fading = setTimeout(() => (note.textContent = ""), 6000);
}

export function download(blob, name) {
  const link = html("a", { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;
