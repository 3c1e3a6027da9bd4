// Where the seats go on a stage of some size: round a table if their names can be read so, or else in rows.

const SMALLEST_FACE = 34;
const LARGEST_FACE = 150;
const MARGIN = 6;
const STEPS = 240;
/** The height kept above the rows, for what is otherwise written on the table. */
const CAPTION = 30;

function sized(face) {
  const font = Math.max(12, Math.min(face * 0.25, 12 + face * 0.09));
  return { face, font, wide: Math.max(face + 6, font * (font > 15 ? 4.6 : 5.1)), label: font * 2.35 };
}

/** Points round an ellipse, clockwise from the top. A higher power makes it squarer. */
export function outline({ x, y, rx, ry, power }) {
  const bent = (value) => Math.sign(value) * Math.abs(value) ** (2 / power);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = (2 * Math.PI * step) / STEPS;
    return { x: x + rx * bent(Math.sin(angle)), y: y - ry * bent(Math.cos(angle)) };
  });
}

function roundTable(count, width, height, size, power) {
  const { face, wide, label } = size;
  const [across, down] = [(width - wide) / 2 - Math.max(MARGIN, face - 64) / 2, (height - face) / 2 - label - MARGIN / 2];
  const table = { x: width / 2, y: height / 2, rx: Math.min(across, 2.4 * down), ry: Math.min(down, 1.2 * across), power };
  if (table.ry - face / 2 < 32 || table.rx - face / 2 < 70) return null;

  // Seats are spread by how much of their own width or height they move, so that each gets equal room.
  const points = outline(table);
  const walked = [0];
  for (const [step, to] of points.slice(1).entries()) {
    const [dx, dy] = [(to.x - points[step].x) / wide, (to.y - points[step].y) / (face + label)];
    walked.push(walked[step] + (Math.abs(dx) ** 3 + Math.abs(dy) ** 3) ** (1 / 3));
  }
  const places = Array.from({ length: count }, (_, seat) => {
    const goal = (walked.at(-1) * seat) / count;
    const step = Math.max(1, walked.findIndex((far) => far >= goal));
    const share = (goal - walked[step - 1]) / (walked[step] - walked[step - 1]);
    const [x, y] = ["x", "y"].map((axis) => points[step - 1][axis] * (1 - share) + points[step][axis] * share);
    const above = y < table.y - 1;
    return { x, y, above, top: y - face / 2 - (above ? label : 0) };
  });
  const apart = (one, other) => Math.abs(one.x - other.x) >= wide * 0.94 || Math.abs(one.top - other.top) >= face + label;
  return places.every((place, seat) => places.slice(0, seat).every((other) => apart(place, other))) ? { ...size, places, table } : null;
}

function rows(count, width, height) {
  const options = Array.from({ length: count }, (_, less) => {
    const columns = count - less;
    const [wide, tall] = [(width - MARGIN) / columns, (height - CAPTION - MARGIN) / Math.ceil(count / columns)];
    return { columns, wide, tall, face: Math.min(wide - 14, tall - 27, 64) };
  });
  const { columns, wide, tall, face } = options.reduce((best, each) => (each.face >= best.face ? each : best));
  const places = Array.from({ length: count }, (_, seat) => {
    const row = Math.floor(seat / columns);
    const inRow = Math.min(columns, count - row * columns);
    return { x: width / 2 + ((seat % columns) - (inRow - 1) / 2) * wide, y: CAPTION + (row + 0.5) * tall - 11, above: false };
  });
  // A face that is lit up grows, and must still clear the labels of the row above.
  return { face: Math.max(Math.min(face, tall * 0.56), 16), font: wide < 52 ? 11 : 12, wide: wide - 1, places, table: null };
}

export function arrange(count, width, height) {
  for (let face = Math.min(Math.max(Math.min(width, height) / 6.8, 44), LARGEST_FACE); face >= SMALLEST_FACE; face -= 2) {
    for (const power of face < 64 || count > 16 ? [2, 2.6, 3.4] : [2]) {
      const found = roundTable(count, width, height, sized(face), power);
      if (found) return found;
    }
  }
  return rows(count, width, height);
}
