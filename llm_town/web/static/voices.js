// The Judge, the narrator and the players, read out by the browser's own speech synthesis.

import { diceFor } from "/page/draw.js";
import { piles } from "/page/log.js";

// A browser does not say whose voice is whose, but these are the usual systems' names.
const WOMEN = /female|samantha|victoria|karen|moira|tessa|fiona|serena|kate|zira|hazel|susan|aria|jenny|sonia|libby|google us/i;
const MEN = /\bmale|daniel|alex\b|fred|oliver|rishi|aaron|arthur|david|mark|george|james|guy|ryan/i;
const NOVELTIES = /bad news|good news|bahh|bells|boing|bubbles|cellos|jester|organ|superstar|trinoids|whisper|wobble|zarvox|albert/i;
/** Lines that may wait to be read. Beyond that the voices skip ahead, to keep up with the table. */
const BACKLOG = 2;

export class Voices {
  constructor(seats) {
    Object.assign(this, { seats, isOn: false, waiting: 0, canSpeak: "speechSynthesis" in window });
  }

  /** A browser speaks only after a tap, so this has to come from one. */
  switch() {
    this.isOn = !this.isOn;
    this.hush();
    this.say({ kind: "dawn", text: "The Judge is speaking." });
  }

  hush() {
    if (this.canSpeak) speechSynthesis.cancel();
    this.waiting = 0;
  }

  say(scene) {
    if (!this.isOn || ["passed", "whispered"].includes(scene.kind)) return;
    if (this.waiting > BACKLOG) this.hush();
    const tally = scene.kind === "ballot" && piles(scene).map(([name, voters]) => `${voters.length} for ${name}.`).join(" ");
    const { voice, ...manner } = this.mannerOf(scene);
    const line = Object.assign(new SpeechSynthesisUtterance(tally || scene.text), manner, { lang: voice?.lang ?? "en" }, voice && { voice });
    line.onend = () => (this.waiting = Math.max(0, this.waiting - 1));
    this.waiting++;
    speechSynthesis.speak(line);
  }

  /** Where voices are few, each speaker still has a pitch of their own. */
  mannerOf({ kind, actor }) {
    // A voice from the network would send what is said to another site.
    const english = speechSynthesis.getVoices().filter(({ lang, name }) => lang.startsWith("en") && !NOVELTIES.test(name));
    const voices = english.filter((voice) => voice.localService);
    const among = (sex) => {
      const fitting = voices.filter(({ name }) => ({ female: WOMEN, male: MEN })[sex]?.test(name));
      return fitting.length ? fitting : voices;
    };
    if (kind === "narration") return { voice: among("female").at(-1), pitch: 0.95, rate: 0.9 };
    if (kind !== "speech") return { voice: among("male")[0], pitch: 0.6, rate: 0.98 };
    const { sex, age = 30 } = this.seats.find(({ name }) => name === actor);
    const alike = this.seats.filter((seat) => (seat.sex ?? "") === (sex ?? "")).sort((one, other) => (other.age ?? 30) - (one.age ?? 30));
    const rank = alike.findIndex(({ name }) => name === actor);
    const [lowest, span] = { female: [1.1, 0.6], male: [0.68, 0.4] }[sex] ?? [0.92, 0.5];
    const pool = among(sex);
    return { voice: pool[(rank + 1) % pool.length], pitch: lowest + (span * rank) / alike.length, rate: 1.2 - (age ?? 30) / 400 + diceFor(actor).between(-0.04, 0.04) };
  }
}
