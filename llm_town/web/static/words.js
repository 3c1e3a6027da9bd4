// The game's own words, which can be tapped for their meaning.

import { html } from "/page/draw.js";
import { sheet } from "./widgets.js";

const capitalised = (word) => (word.length <= 3 && !/^(tie|lot)$/.test(word) ? word.toUpperCase() : word[0].toUpperCase() + word.slice(1));

export class Words {
  constructor({ glossary, seats, is_simple: isSimple }) {
    const entries = Object.entries(glossary).map(([forms, meaning]) => ({ forms: forms.split(" "), meaning }));
    this.isSimple = isSimple;
    this.rows = entries.map(({ forms, meaning }) => [capitalised(forms[0]), meaning]).sort();
    this.entries = new Map(entries.flatMap((entry) => entry.forms.map((form) => [form, entry])));
    for (const { name } of seats) this.entries.delete(name.toLowerCase());
  }

  /** For learners, in everything that is said. For others, only in what the Judge says. */
  marked({ kind }, text) {
    if (!this.isSimple && ["speech", "ballot", "narration"].includes(kind)) return text;
    const met = new Set();
    return text.split(/(\p{L}+)/u).map((word) => {
      const entry = this.entries.get(word.toLowerCase());
      if (!entry || met.has(entry)) return word;
      met.add(entry);
      // Not a stop for the keyboard, since there would be hundreds. The rules list them all.
      return html("button", { type: "button", class: "term", tabindex: -1, onclick: () => sheet(capitalised(entry.forms[0]), html("p", { class: "meaning" }, entry.meaning)) }, word);
    });
  }
}
