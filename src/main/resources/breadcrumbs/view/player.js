/** @typedef {{title: string, finished: boolean, rounds: number[][]}} Recording */
/** @typedef {{found: Set<string>, waiting: Set<string>, forbidden: Set<string>, p: string}} State */

// A round is x, y and the fates of four neighbours, in the orders of Forest.neighbors and Fate.
const MOVES = [[1, 0], [0, 1], [-1, 0], [0, -1]];
const [ADDED, NOT_ALLOWED, ALREADY_SEEN] = [0, 1, 2];
const STEPS_A_ROUND = 4;

/** @param {string} id */
const byId = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {(x: number, y: number) => string} */
const pointName = (x, y) => `(${x},\u00a0${y})`;

/** @param {number} n */
const digitSum = (n) => [...String(Math.abs(n))].reduce((sum, digit) => sum + Number(digit), 0);

/** @type {(round: number[], fate: number) => string[]} */
const neighbours = ([x, y, ...fates], fate) =>
  MOVES.filter((_, i) => fates[i] === fate).map(([dx, dy]) => pointName(x + dx, y + dy));

/**
 * B, R and p after a step (1 to 5) of a round (from 1).
 * @type {(recording: Recording, round: number, step: number) => State}
 */
function stateAt({ rounds }, round, step) {
  const waiting = new Set([pointName(rounds[0][0], rounds[0][1])]);
  /** @type {State} */
  const state = { found: new Set(), waiting, forbidden: new Set(), p: "" };
  rounds.slice(0, round).forEach((each, index) => {
    const reached = index === round - 1 ? step : 5;
    const p = pointName(each[0], each[1]);
    waiting.delete(p);
    if (reached >= 3) state.found.add(p);
    if (reached >= 4) {
      for (const point of neighbours(each, ADDED)) waiting.add(point);
      for (const point of neighbours(each, NOT_ALLOWED)) state.forbidden.add(point);
    }
    state.p = reached < 5 ? p : "";
  });
  return state;
}

/** @type {(recording: Recording, round: number, step: number, state: State) => string} */
function sentence({ rounds, finished }, round, step, { found, waiting, p }) {
  if (step === 1) return `B is empty, and R holds only the start, ${[...waiting][0]}. Press Forward, or click here and use the arrow keys.`;
  if (step === 2) return `Took p = ${p} out of R.`;
  if (step === 3) return `Put ${p} in B, which now holds ${found.size}.`;
  if (step === 4) {
    const parts = [ADDED, NOT_ALLOWED, ALREADY_SEEN].map((fate) => {
      const points = neighbours(rounds[round - 1], fate).join(", ");
      return points && `${["Put in R", "Not allowed", "Already seen"][fate]}: ${points}.`;
    });
    return `Looked at the neighbours of ${p}. ${parts.join(" ")}`;
  }
  if (round < rounds.length) return `R still holds ${waiting.size}, so go back to step 2.`;
  return finished
    ? `R is empty, so the search is over. B is the region: ${found.size} in all.`
    : `The recording stops here, after ${round} rounds. R still holds ${waiting.size}.`;
}

/** @type {(name: string, points: Set<string>) => string} */
function listing(name, points) {
  const shown = [...points].slice(-12).join(", ");
  return `${name} (${points.size}) = {${points.size > 12 ? "…, " : ""}${shown}}`;
}

/** @type {(parent: Element, tag: string, attributes: Record<string, string | number>, text?: string) => Element} */
function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/**
 * Draws a recording's grid, and returns the function that colours it.
 * @type {(recording: Recording) => (state: State) => void}
 */
function addMap({ title, rounds }) {
  const xs = rounds.map((round) => round[0]);
  const ys = rounds.map((round) => round[1]);
  const [left, top] = [Math.min(...xs) - 1, Math.max(...ys) + 1];
  const [width, height] = [Math.max(...xs) + 2 - left, top + 2 - Math.min(...ys)];
  const side = Math.max(width, height);
  const font = side / 28;
  const figure = byId("maps").appendChild(document.createElement("figure"));
  const caption = figure.appendChild(document.createElement("figcaption"));
  const viewBox = [-4 * font, 0, width + 5 * font, height + 3 * font].join(" ");
  const svg = draw(figure, "svg", { viewBox, role: "img", "aria-label": "Map of B, R and p" });

  /** @type {Map<string, Element>} */
  const squares = new Map();
  /** @type {(x: number, y: number) => void} */
  const addSquare = (x, y) => {
    if (squares.has(pointName(x, y))) return;
    const at = { x: x - left + 0.04, y: top - y + 0.04, width: 0.92, height: 0.92 };
    squares.set(pointName(x, y), draw(svg, "rect", at));
    const centre = { x: at.x + 0.46, y: at.y + 0.46, "font-size": Math.min(0.5, 1.3 * font) };
    if (side <= 21) draw(svg, "text", centre, String(digitSum(x) + digitSum(y)));
  };
  for (let i = 0; side <= 64 && i < width * height; i++) addSquare(left + (i % width), top - Math.floor(i / width));
  for (const [x, y] of rounds) for (const [dx, dy] of [[0, 0], ...MOVES]) addSquare(x + dx, y + dy);
  byId("numbers").hidden = side > 21;

  const tick = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => side / step <= 9) ?? 500;
  /** @type {(x: number, y: number, text: string | number) => Element} */
  const label = (x, y, text) => draw(svg, "text", { x, y, "font-size": font }, String(text));
  for (let i = 0; i < side; i++) {
    if (i < width && (left + i) % tick === 0) label(i + 0.5, height + 0.8 * font, left + i);
    if (i < height && (top - i) % tick === 0) label(-1.4 * font, i + 0.5, top - i);
  }
  label(width / 2, height + 2.1 * font, "x");
  label(-3.4 * font, height / 2, "y");

  return (state) => {
    caption.textContent = title && `${title}. B holds ${state.found.size}, R holds ${state.waiting.size}.`;
    const kinds = /** @type {const} */ (["found", "waiting", "forbidden"]);
    for (const [point, square] of squares) {
      const kind = point === state.p ? "taken" : kinds.find((each) => state[each].has(point));
      square.setAttribute("class", kind ?? "unseen");
    }
  };
}

/** @type {Recording[]} */
const recordings = JSON.parse(byId("data").textContent ?? "");
const painters = recordings.map(addMap);
const inSteps = recordings.length === 1;
const roundCount = Math.max(...recordings.map(({ rounds }) => rounds.length));
const lastFrame = inSteps ? STEPS_A_ROUND * roundCount : roundCount + 1;
const slider = byId("slider");
let timer = 0;

/** @param {number} wanted */
function show(wanted) {
  const frame = Math.max(0, Math.min(lastFrame, wanted));
  const round = inSteps ? Math.ceil(frame / STEPS_A_ROUND) : frame;
  const sentences = recordings.map((recording, index) => {
    const own = Math.min(round, recording.rounds.length);
    const wholeRound = round > own ? 5 : 4;
    const step = frame === 0 ? 1 : inSteps ? 2 + ((frame - 1) % STEPS_A_ROUND) : wholeRound;
    const state = stateAt(recording, own, step);
    painters[index](state);
    byId("sets").textContent = `p = ${state.p || "none"}\n\n${listing("R", state.waiting)}\n\n${listing("B", state.found)}`;
    document.querySelectorAll("li").forEach((item, i) => {
      item.ariaCurrent = i + 1 === step ? "step" : null;
    });
    if (inSteps || step !== 4) return sentence(recording, own, step, state);
    return `${recording.title} took ${state.p} and put ${neighbours(recording.rounds[own - 1], ADDED).length} in R.`;
  });
  slider.value = String(frame);
  byId("sentence").textContent = [...new Set(sentences)].join(" ");
  byId("round").textContent = `Round ${Math.min(round, roundCount)} of ${roundCount}`;
  if (frame === lastFrame) pause();
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
}

function play() {
  if (slider.valueAsNumber === lastFrame) show(0);
  clearInterval(timer);
  timer = setInterval(() => show(slider.valueAsNumber + 1), Number(byId("speed").value));
  byId("play").textContent = "Pause";
}

/** @param {number} frames */
function move(frames) {
  pause();
  show(slider.valueAsNumber + frames);
}

const toggle = () => (timer ? pause() : play());
slider.max = String(lastFrame);
slider.oninput = () => move(0);
byId("side").hidden = !inSteps;
byId("back").onclick = () => move(-1);
byId("forward").onclick = () => move(1);
byId("play").onclick = toggle;
byId("speed").value = lastFrame > 400 ? "25" : lastFrame > 60 ? "300" : "1200";
byId("speed").onchange = () => timer && play();
document.onkeydown = (event) => {
  if (event.key === "ArrowLeft") move(-1);
  else if (event.key === "ArrowRight") move(1);
  else if (event.key === " " && event.target === document.body) toggle();
  else return;
  event.preventDefault();
};
show(0);
