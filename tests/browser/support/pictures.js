// Pictures of boards, drawn on a canvas in the page: printed paper, and the screens of apps.

const PAPER = { width: 900, height: 1200, page: "#e9e4d8", cell: "#e9e4d8", thin: "#333", thick: "#111", clue: "#151515", answer: "#2440a0", font: "sans-serif", clueWeight: 700, answerWeight: 400 };
const PHONE = { ...PAPER, width: 1170, height: 2532, page: "#fff", cell: "#fff", thin: "#bec6d4", thick: "#344861", clue: "#344861", answer: "#325aaf", mark: "#6e7c8c", clueWeight: 400, side: 0.96, keypad: true };
const DARK = { ...PHONE, page: "#14161c", cell: "#23262f", thin: "#3a3e4a", thick: "#0a0a0c", clue: "#a5abb8", answer: "#6aa0f0", mark: "#8a90a0", tint: "#303a52" };

export const STYLES = {
  paper: PAPER,
  tilted: { ...PAPER, turn: 0.2, side: 0.7, shadow: true },
  sideways: { ...PAPER, turn: 1.65, side: 0.75, shadow: true },
  phone: { ...PHONE, tint: "#e2ebf3" },
  dark: DARK,
  black: { ...DARK, page: "#000", cell: "#000", thin: "#2c2c2c", thick: "#e0a030", clue: "#fff", answer: "#e0a030" },
  bold: { ...PHONE, thin: "#999", thick: "#000", clue: "#000", answer: "#000", clueWeight: 700 },
  shaded: { ...PHONE, thin: "#959595", thick: "#000", clue: "#000", answer: "#000", shade: "#dfdfdf", clueWeight: 700, answerWeight: 700, tint: "#ffe9b0" },
  grey: { ...PHONE, thin: "#e6e6e6", thick: "#888", clue: "#111", answer: "#808080", font: "serif" },
  frameless: { ...PHONE, thin: "#e4e4e4", thick: "#a03050", frameless: true, side: 1, answer: "#a03050" },
  dashes: { ...DARK, page: "#202020", cell: "#202020", thin: "#484848", thick: "#60b0b0", frameless: true, dashes: true, clue: "#ddd", answer: "#60b0b0" },
  tiles: { ...PHONE, page: "#f0e6d2", cell: "#fffaf0", tiles: true, clue: "#4a3820", answer: "#1a8a50", tint: "#f6dca0" },
  darkTiles: { ...DARK, cell: "#2d3342", tiles: true, clue: "#fff" },
  desktop: { ...PHONE, width: 1920, height: 1080, side: 0.5, tint: "#ddeeff" },
  small: { ...PHONE, width: 375, height: 667, tint: "#e2ebf3" },
};

/** Runs in the page. `size` is the number of rows, `marks` has the digits of each cell's pencil marks,
 * `overprints` makes cells illegible with more digits, and `longSide` scales the picture down. */
function draw({ board, givens = board, size = 9, marks = {}, overprints = {}, type = "image/png", side = 0.8, turn = 0, longSide = Infinity, ...style }) {
  const canvas = Object.assign(document.createElement("canvas"), { width: style.width, height: style.height });
  const pen = canvas.getContext("2d");
  const span = side * Math.min(style.width, style.height);
  const [cell, hairline] = [span / size, Math.max(1, span / 520)];
  const box = (colour, ...place) => Object.assign(pen, { fillStyle: colour }).fillRect(...place);
  const write = (text, colour, weight, height, x, y) => Object.assign(pen, { fillStyle: colour, font: `${weight} ${height}px ${style.font}`, textAlign: "center", textBaseline: "middle" }).fillText(text, x, y);
  box(style.page, 0, 0, style.width, style.height);
  pen.translate(style.width / 2, style.height * 0.45);
  pen.rotate(turn);
  pen.translate(-span / 2, -span / 2);
  write("Sudoku 214    Medium    03:17", style.clue, 400, span / 22, span / 2, -span / 16);

  for (let index = 0; index < size * size; index += 1) {
    const [row, column, digit] = [Math.floor(index / size), index % size, board[index % 81]];
    const [x, y, isClue] = [column * cell, row * cell, givens[index % 81] !== "0"];
    const paper = (isClue && style.shade) || ((row === 4 || column === 6) && style.tint) || style.cell;
    const gap = (line, side) => (style.tiles ? cell * (line % 3 === side ? 0.06 : 0.025) : 0);
    box(paper, x + gap(column, 0), y + gap(row, 0), cell - gap(column, 0) - gap(column, 2), cell - gap(row, 0) - gap(row, 2));
    if (digit !== "0") write(digit, isClue ? style.clue : style.answer, isClue ? style.clueWeight : style.answerWeight, cell * 0.68, x + cell / 2, y + cell * 0.54);
    for (const extra of overprints[index] ?? "") write(extra, style.clue, 400, cell * 0.68, x + cell / 2, y + cell * 0.54);
    for (const mark of (marks[index] ?? []).map((digit) => digit - 1)) {
      write(mark + 1, style.mark ?? style.answer, 400, cell * 0.27, x + cell * (0.2 + 0.3 * (mark % 3)), y + cell * (0.22 + 0.3 * Math.floor(mark / 3)));
    }
  }
  const squares = { 4: [2, 2], 6: [3, 2], 9: [3, 3], 16: [4, 4] }[size];
  for (const isThick of style.tiles ? [] : [false, true]) {
    for (let line = style.frameless ? 1 : 0; line <= (style.frameless ? size - 1 : size); line += 1) {
      const width = isThick ? 2.5 * hairline : hairline;
      const pieces = style.dashes && !isThick ? Array.from({ length: size }, (_, at) => [(at + 0.2) * cell, 0.6 * cell]) : [[0, span]];
      for (const [from, length] of pieces) {
        if (!isThick || line % squares[0] === 0) box(isThick ? style.thick : style.thin, line * cell - width / 2, from, width, length);
        if (!isThick || line % squares[1] === 0) box(isThick ? style.thick : style.thin, from, line * cell - width / 2, length, width);
      }
    }
  }
  for (let key = 0; style.keypad && key < 9; key += 1) {
    const [x, y] = style.width > style.height ? [span * (1.08 + 0.15 * (key % 3)), span * 0.15 * Math.floor(key / 3)] : [(span * key) / 9, span * 1.05];
    box(style.tint ?? style.thin, x + 4, y, span / 9 - 8, span / 9);
    write(key + 1, style.answer, 400, span / 12, x + span / 18, y + span / 17);
  }
  if (style.shadow) box("#0004", span * 0.37, -span, 3 * span, 3 * span);
  const scale = Math.min(1, longSide / Math.max(style.width, style.height));
  const saved = Object.assign(document.createElement("canvas"), { width: style.width * scale, height: style.height * scale });
  Object.assign(saved.getContext("2d"), { imageSmoothingQuality: "high" }).drawImage(canvas, 0, 0, saved.width, saved.height);
  return saved.toDataURL(type, 0.85).split(",")[1];
}

/** Some pencil marks for each empty cell, by its index. */
export function marksFor(board) {
  const digits = (index) => [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((mark) => (index * 7 + mark * mark * 3 + mark) % 5 < 1 + (index % 3)).map((mark) => mark + 1);
  return Object.fromEntries([...board].map((digit, index) => [index, digit === "0" ? digits(index) : []]).filter(([, marks]) => marks.length > 0));
}

/** As a link writes them. */
export const marksText = (marks) => Object.entries(marks).map(([index, digits]) => `${Math.floor(index / 9) + 1}${(index % 9) + 1}${digits.join("")}`).join("-");

/** As a file for a picker. */
export async function picture(page, options) {
  const mimeType = options.type ?? "image/png";
  return { name: `board.${mimeType.slice(6)}`, mimeType, buffer: Buffer.from(await page.evaluate(draw, options), "base64") };
}

/** For a driver that takes a script as text. */
export const drawingScript = (options) => `(${draw})(${JSON.stringify(options)})`;
