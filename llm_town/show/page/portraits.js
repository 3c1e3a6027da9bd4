// A face for each player, in a box of 100 by 100. The deal does not go in, so a face tells nothing of a role.

import { diceFor, svg } from "./draw.js";

const SKINS = ["#f7d9c0", "#efc3a0", "#e0a97e", "#c98d5f", "#a96f48", "#85543a"];
const HAIRS = ["#221a1c", "#2c1f1c", "#3a261e", "#5e3a22", "#8f4a23", "#b5562c", "#cf9f4e"];
const GREYS = ["#9c9aa0", "#c2bfc0", "#e6e0d6"];
const CLOTHS = ["#7c2f3a", "#2f4f6f", "#35604a", "#5a3f72", "#a5612b", "#2d3142", "#1f6468", "#77683a"];
const TRIMS = ["#f4ead5", "#e8b84f", "#d9654b", "#9cc5b0"];
const INK = "#2a1c1a";

const PARTED = "M30 47C25 16 75 16 70 47 67 38 60 36 55 30 50 37 36 36 30 47z";
const FRINGE = "M29 46C25 15 75 15 71 46L67 37Q50 33 33 37z";
const CROPPED = "M31 44C28 18 72 18 69 44 67 34 62 31 50 31S33 34 31 44z";
const CURTAINS = "M29 50C24 15 76 15 71 50 66 41 55 38 50 29 45 38 34 41 29 50z";
const QUIFF = "M31 45C25 30 32 21 41 21 48 11 68 14 70 24 74 30 71 38 69 45 67 35 63 32 58 32 48 35 35 30 31 45z";
export const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0z`;
const CURLS = [[31, 39], [35, 29], [44, 24], [55, 24], [64, 29], [69, 39]].map(([x, y]) => disc(x, y, 8)).join("");

const BALDING = "M30 49C27 40 29 34 34 30L35 46zM70 49C73 40 71 34 66 30L65 46z";

/** Each is the hair behind the head, and the hair over it. */
const SHORT = [["", PARTED], ["", CROPPED], ["", QUIFF], ["", CURLS]];
const LONG = [
  [disc(50, 18, 9), CURTAINS],
  ["M26 48C22 12 78 12 74 48L75 66Q50 73 25 66z", FRINGE],
  ["M27 46C24 14 76 14 73 46Q80 62 70 69H30Q20 62 27 46z", PARTED],
  [disc(50, 42, 28), CURLS],
  ["M27 46C24 12 76 12 73 46L78 80H22z", CURTAINS],
  ["M27 46C24 12 76 12 73 46L77 82H23z", PARTED],
];
/** For somebody of whom only the name is known. */
const EITHER = [["", PARTED], ["", CURLS], ["", FRINGE], ["", CURTAINS], LONG[2], LONG[3]];

const MOUSTACHE = "M50 55.5Q43 53 39 60 46 61 50 58 54 61 61 60 57 53 50 55.5z";
const BEARD = "M31 48Q33 58 42 57 44 66 50 66T58 57Q67 58 69 48 71 76 50 76T31 48z";

/** Each is the crown and its band. */
const HATS = [
  ["M18 35Q50 25 82 35 82 40 50 37 18 40 18 35zM31 33 35 14Q50 19 65 14L69 33z", "M32 27Q50 24 68 27L69 32Q50 29 31 32z"],
  ["M26 34C20 20 50 10 70 19 82 25 78 34 70 36Q50 29 26 34z", "M30 34Q50 28 70 35V38Q50 31 30 37z"],
  ["M30 34C28 8 72 8 70 34z", `M28 31Q50 26 72 31V38Q50 33 28 38z${disc(50, 13, 4)}`],
];

const COLLARS = [
  "M40 72 50 82 43 88 35 76zM60 72 50 82 57 88 65 76z",
  "M36 71Q50 79 64 71L66 79Q50 88 34 79zM54 82h9l2 18h-9z",
  "M50 83 40 78v10zM50 83 60 78v10z",
  [[39, 78], [44, 83], [50, 85], [56, 83], [61, 78]].map(([x, y]) => disc(x, y, 2.4)).join(""),
];
const MOUTHS = ["M44 59Q50 64 56 59", "M45 60Q51 62 56 58", "M45 60H55", "M43 58Q50 66 57 58", "M45 61Q50 59 55 61"];
const BROWS = ["M38 41Q42 39 46 41M54 41Q58 39 62 41", "M38 40 46 42M54 42 62 40", "M38 42H46M54 41Q58 37 62 40"];

/** What some trades wear on their heads: the crown and the band, and then the colour of each. */
const HEADGEAR = {
  "chef": [`M33 34V22h34v12z${disc(35, 17, 9)}${disc(50, 12, 11)}${disc(65, 17, 9)}`, "M32 29h36v7Q50 32 32 36z", "#fbf7ee", "#ded6c6"],
  "sea captain": ["M26 24Q50 6 74 24L69 33H31z", `M30 30h40v5Q50 44 30 35z`, "#fbf7ee", "#1d2740"],
  "drill sergeant": ["M16 33h68v4H16zM33 33 41 13 50 17 59 13 67 33z", "M35 28h30l2 5H33z", "#6b6234", "#3a3520"],
  "rancher": ["M10 24Q22 36 50 30T90 24Q86 42 50 37 14 42 10 24zM33 32 37 12Q50 19 63 12L67 32z", "M34 27h32l1 5Q50 29 33 32z", "#b9834a", "#5e3a22"],
  "duchess": ["M37 27 35 14 43 20 50 9 57 20 65 14 63 27Q50 23 37 27z", disc(50, 20, 2.4), "#f2c14e", "#c0392b"],
  "knight": ["M27 62V42C27 10 73 10 73 42V62L66 58V39H34V58z", "M47 17h6v33h-6z", "#aab2bd", "#7d8794"],
  "nun": ["M20 84 25 42C25 8 75 8 75 42L80 84 66 76 69 42C66 24 34 24 31 42L34 76z", "M29 44C27 18 73 18 71 44Q66 35 50 35T29 44z", "#23222e", "#fbf7ee"],
};

function portrait({ name, trade = "", age, sex, portrait: number = 0 }) {
  const dice = diceFor(number ? `${name}/${number}` : name);
  const shape = (d, colour, more) => svg("path", { d, fill: colour, ...more });
  const stroke = (d, width, more) =>
    shape(d, "none", { stroke: INK, "stroke-width": width, "stroke-linecap": "round", ...more });
  // Somebody who asks for another face is shown each kind in turn.
  const kind = sex || ["", "female", "male"][number % 3];
  const [isMan, isWoman, isOld] = [kind === "male", kind === "female", age >= 60];
  const [skin, cloth, trim] = [SKINS, CLOTHS, TRIMS].map(dice.pick);
  const hair = dice.pick(isOld || (age >= 50 && dice.chance(0.4)) ? GREYS : HAIRS);
  const cuts = isMan ? [...SHORT, ...(age >= 50 ? [["", BALDING], ["", BALDING]] : [])] : isWoman ? LONG.slice(0, isOld ? 4 : 6) : EITHER;
  const [behind, over] = trade === "nun" ? ["", ""] : dice.pick(cuts);
  const hat = HEADGEAR[trade] ?? (dice.chance(isWoman ? 0.1 : 0.25) && [...dice.pick(HATS), dice.pick(CLOTHS), trim]);
  const whiskers = isMan && age >= 25 && dice.chance(0.55) && dice.pick([MOUSTACHE, BEARD + MOUSTACHE]);
  const collar = dice.pick(isMan ? COLLARS.slice(0, 3) : isWoman ? [COLLARS[0], COLLARS[1], COLLARS[3]] : COLLARS.slice(0, 2));
  const chin = isMan ? dice.between(12, 17) : dice.between(7, 12);
  return [
    shape("M0 0h100v100H0z", `hsl(${dice.between(0, 360)} 38% 72%)`),
    shape(disc(50, 46, 37), "#fff", { opacity: 0.2 }),
    shape(behind, hair),
    shape("M12 104C12 80 30 74 50 74S88 80 88 104z", cloth),
    shape("M43 62h14v13q-7 9-14 0z", skin),
    shape("M43 62h14v9q-7 4-14 0z", INK, { opacity: 0.18 }),
    shape(collar, trim),
    shape(disc(31, 49, 4) + disc(69, 49, 4), skin),
    shape(`M31 44C31 20 69 20 69 44 69 60 ${50 + chin} 69 50 69S31 60 31 44z`, skin),
    shape(disc(38, 55, 4) + disc(62, 55, 4), "#e0604f", { opacity: isMan ? 0.12 : 0.24 }),
    shape(disc(42, 47, 2.1) + disc(58, 47, 2.1), INK, { class: "eyes-open" }),
    isWoman && stroke("M40.5 46 38 44.5M59.5 46 62 44.5", 1.1, { class: "eyes-open" }),
    stroke("M39 47q3 3 6 0M55 47q3 3 6 0", 1.4, { class: "eyes-shut" }),
    stroke(dice.pick(BROWS), isMan ? 1.9 : 1.2, { opacity: 0.75 }),
    stroke("M50 49q3 5-1 6", 1.2, { opacity: 0.35 }),
    isOld && stroke("M39 51.5q3 1.5 5 0M56 51.5q3 1.5 5 0M42 56q-2 3-1 6M58 56q2 3 1 6", 0.9, { opacity: 0.3 }),
    stroke(dice.pick(MOUTHS), isWoman ? 2 : 1.6, isWoman ? { stroke: "#8e2430" } : {}),
    whiskers && shape(whiskers, hair),
    dice.chance(isOld ? 0.6 : 0.2) && stroke(`${disc(42, 47, 6)}${disc(58, 47, 6)}M48 46h4`, 1.3),
    isWoman && dice.chance(0.5) && shape(disc(30, 55, 1.8) + disc(70, 55, 1.8), "#f2c14e"),
    shape(over, hair),
    hat && [shape(hat[0], hat[2]), shape(hat[1], hat[3])],
  ];
}

const gallery = svg("svg", { id: "gallery", "aria-hidden": "true" });
const drawnFaces = new Map();

/** A round copy of a face, which is drawn only once. */
export function avatar(looks) {
  const key = `${looks.name}/${looks.trade ?? ""}/${looks.portrait ?? 0}`;
  if (!gallery.isConnected) document.body.append(gallery);
  if (!drawnFaces.has(key)) {
    drawnFaces.set(key, `face-${drawnFaces.size}`);
    gallery.append(svg("symbol", { id: drawnFaces.get(key), viewBox: "0 0 100 100" }, portrait(looks)));
  }
  return svg("svg", { class: "avatar", "aria-hidden": "true" }, svg("use", { href: `#${drawnFaces.get(key)}` }));
}
