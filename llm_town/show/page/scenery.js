// The sky and the town behind the table. The style sheet turns its day to night.

import { diceFor, svg } from "./draw.js";

function street(dice, ground, tallest, lit) {
  const walls = [];
  const windows = [];
  for (let x = -20; x < 1600; ) {
    const width = dice.between(55, 110);
    const tower = dice.chance(0.12);
    const eaves = ground - dice.between(0.45, 1) * tallest - (tower ? 70 : 0);
    const ridge = eaves - (tower ? width * 1.1 : dice.between(20, 45));
    walls.push(`M${x} 1000V${eaves}h-5L${x + width / 2} ${ridge}L${x + width + 5} ${eaves}h-5V1000z`);
    if (!tower && dice.chance(0.6)) walls.push(`M${x + width * 0.7} ${eaves}V${ridge + 2}h11V${eaves}z`);
    for (let y = eaves + 14; lit && y < ground - 10; y += 36) {
      for (const across of [0.3, 0.7]) {
        // None in the middle, where names would be hard to read against them.
        if (dice.chance(0.5) && Math.abs(x + width / 2 - 800) > 400) windows.push(`M${x + width * across - 6} ${y + 18}v-12a6 6 0 0 1 12 0v12z`);
      }
    }
    x += width - 1;
  }
  return [
    svg("path", { class: lit ? "near" : "far", d: walls.join("") }),
    svg("path", { class: "windows", d: windows.join("") }),
  ];
}

export function scenery(town) {
  const dice = diceFor(town);
  const stars = Array.from({ length: 170 }, () =>
    svg("circle", { cx: dice.between(0, 1600), cy: dice.between(0, 780), r: dice.between(0.6, 2), opacity: dice.between(0.3, 1) }),
  );
  const clouds = [[150, 250], [480, 90], [1020, 150], [1330, 380], [230, 520]].map(
    ([x, y]) => `M${x} ${y}a22 22 0 0 1 14-42 42 42 0 0 1 78-14 32 32 0 0 1 50 20 19 19 0 0 1 4 36z`,
  );
  return svg(
    "svg",
    { class: "scenery", viewBox: "0 0 1600 1000", preserveAspectRatio: "xMidYMax slice", "aria-hidden": "true" },
    svg("g", { class: "stars" }, stars),
    svg("path", { class: "clouds", d: clouds.join("") }),
    ...street(dice, 930, 150, false),
    ...street(dice, 1000, 120, true),
  );
}
