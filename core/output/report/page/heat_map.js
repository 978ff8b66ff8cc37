// A range of pairs, a square for each position or for several.
/* global figure, picture, frame, box, colour, numberAxis, ticksAcross, ticks, cellReader, outcomeLegend, answerWords */
/* exported heatMap */

const WIDEST_MAP = 560;

function mapShade(share) {
  return `hsl(${205 + 25 * share} 65% ${88 - 68 * share}%)`;
}

function squareWords(game, starts, bins, value, letter) {
  const { steps, sides } = game.plot.map;
  const place = bins.map((bin, axis) => {
    const low = BigInt(starts[axis]) + BigInt(bin * steps[axis]);
    const high = BigInt(starts[axis]) + BigInt(Math.min((bin + 1) * steps[axis], sides[axis]) - 1);
    return `${game.axes[axis] || "xy"[axis]} = ${low}${high > low ? ` to ${high}` : ""}`;
  }).join(", ");
  if (steps[0] * steps[1] === 1 || letter === "-") return `${place}. ${answerWords(letter, value)}.`;
  return `${place}. ${letter === "N" ? "All are" : "At least one is"} ${answerWords(letter, "")}.` +
    (value ? ` The largest Grundy value is ${value}.` : "");
}

function paintSquares(pen, map, values, largest, cells) {
  const fills = { P: colour("P"), N: colour("N"), D: colour("D"), U: colour("U") };
  const inks = { P: "#000", N: colour("ink"), D: colour("ink"), U: colour("paper") };
  if (cells.across < pen.measureText(String(largest)).width + 6) pen.font = "10px system-ui, sans-serif";
  const digitsWidth = pen.measureText(String(largest)).width;
  const hasRoom = map.steps[0] * map.steps[1] === 1 && cells.down >= 13 && cells.across >= digitsWidth + 1;
  pen.textAlign = "center";
  values.forEach((value, at) => {
    const letter = map.outcomes[at], isShaded = letter === "N" && value && largest > 0;
    const left = cells.left + Math.floor(at / cells.rows) * cells.across;
    const top = cells.top + (cells.rows - 1 - at % cells.rows) * cells.down;
    if (letter === "-") return;
    pen.fillStyle = isShaded ? mapShade(value / largest) : fills[letter];
    box(pen, left, top, cells.across, cells.down);
    if (!hasRoom) return;
    pen.fillStyle = isShaded ? (value / largest > 0.5 ? "#fff" : "#000") : inks[letter];
    pen.fillText(value || letter, left + cells.across / 2, top + cells.down / 2 + 1);
  });
}

function heatMap(game, starts) {
  const { map } = game.plot, [columns, rows] = map.bins, values = map.values.split(",");
  const largest = values.reduce((most, value) => Math.max(most, value), 0);
  const canvas = picture("A heat map of the positions", (width) => Math.min(width, WIDEST_MAP - 20), (pen, room, height) => {
    const width = Math.min(room, WIDEST_MAP);
    const area = frame(pen, width, height,
                       numberAxis(game.axes[0], starts[0], (start) => ticksAcross(start, columns * map.steps[0], width)),
                       numberAxis(game.axes[1], starts[1], (start) => ticks(start, rows * map.steps[1], 8)));
    const cells = { left: area.left, top: area.top, across: area.width / columns, down: area.height / rows, columns, rows };
    paintSquares(pen, map, values, largest, cells);
    cells.say = (column, row) => {
      const at = column * rows + rows - 1 - row;
      return squareWords(game, starts, [column, rows - 1 - row], values[at], map.outcomes[at]);
    };
    return cells;
  });
  const letters = values.map((value, at) => (map.outcomes[at] === "N" && value && largest > 0 ? "" : map.outcomes[at])).join("");
  const more = [
    largest > 0 && [`linear-gradient(90deg, ${mapShade(0)}, ${mapShade(1)})`, `N, with Grundy values up to ${largest}`],
    letters.includes("-") && ["var(--paper)", "no position"],
  ];
  const caption = map.steps[0] * map.steps[1] > 1 && `A square holds ${map.steps[0]} by ${map.steps[1]} positions. ` +
    `It is P if any is, else D or U if any is, and else ${largest > 0 ? "shows the largest value" : "N"}.`;
  return figure("Heat map", caption, cellReader(canvas), outcomeLegend(letters, ...more.filter(Boolean)));
}
