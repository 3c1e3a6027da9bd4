// The choices that make a table. `home` is what /api/home says can be had.

import { html } from "/page/draw.js";
import { choice, field, menu, toggle } from "./widgets.js";

/** The size that will really be dealt: no fewer seats than people, or than the game allows. */
export function sizeOf(home, settings, people = 0) {
  return Math.max(settings.seats, people, Math.min(...Object.keys(home.rulebooks[settings.rules].tables)));
}

export function tableFields(home, settings, change, people = 0) {
  const book = home.rulebooks[settings.rules];
  const size = sizeOf(home, settings, people);
  const sizes = Object.keys(book.tables).map(Number).filter((seats) => seats >= people);
  const cards = Object.entries(book.tables[size]).map(([role, count]) => `${book.roles[role]}${count > 1 ? ` ×${count}` : ""}`);
  const games = Object.entries(home.rulebooks).map(([id, { title }]) => [id, title]);
  const { model, is_ready: isReady } = home.townsfolk;
  const players = [["bots", "Bots"], ["model", "Language model"]];
  return [
    choice("Game", games, settings.rules, (rules) => change({ rules }), book.about),
    field("Size", menu("Size", sizes.map((seats) => [seats, `${seats} seats`]), size, (seats) => change({ seats })), cards.join(", ")),
    choice("Difficulty", [["easy", "Easy"], ["normal", "Normal"], ["hard", "Hard"]], settings.difficulty, (difficulty) => change({ difficulty })),
    isReady && choice("Townsfolk", players, settings.townsfolk, (townsfolk) => change({ townsfolk }), settings.townsfolk === "model" ? `Each speaks in character, played by ${model}.` : "They reason well, talk plainly, and answer at once."),
    toggle("Simple English", settings.english === "simple", (isOn) => change({ english: isOn ? "simple" : "full" }), "Short sentences and common words"),
  ];
}

export const PACES = [["slow", "Spoken"], ["normal", "Reading"], ["fast", "Quick"]];

/** For somebody who watches alone. */
export const secretsToggle = (settings, change) =>
  toggle("Show the secrets", settings.spoilers, (spoilers) => change({ spoilers }), "Every card, and each lie as it is told");

/** What the host of a room can change at any time. */
export function conductFields(settings, change) {
  const times = [[30, "30 s"], [60, "1 min"], [120, "2 min"], [null, "No clock"]];
  return [
    choice("Time to answer", times, settings.seconds, (seconds) => change({ seconds }), settings.seconds === null && "The table waits until all have answered, or you move on."),
    choice("Pace of the talk", PACES, settings.speed, (speed) => change({ speed })),
    toggle("Talk aloud", settings.aloud, (aloud) => change({ aloud }), "Phones pass the floor, and nobody has to type"),
    toggle("Those who are out see the secrets", settings.spoilers, (spoilers) => change({ spoilers })),
    toggle("Lock the room", settings.locked, (locked) => change({ locked }), "Nobody else can join"),
  ];
}

export const fieldsOf = (...fields) => html("div", { class: "fields" }, fields);
