// One piece as large as the window allows, with its back, its problems and the lines to design by.

const SVG = "http://www.w3.org/2000/svg";
const dialog = document.querySelector("dialog");
const [lines, outlines] = dialog.querySelectorAll("input");
let chosen = null;

// An edition replaces the elements, so a piece is remembered by its deck and its id.
const keyOf = (card) => JSON.stringify([card.closest("section").dataset.deck, card.dataset.id]);

function add(parent, tag, attributes) {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function outline(guides, kind, x, y, width, height) {
  const box = { x, y, width: Math.max(width, 0), height: Math.max(height, 0) };
  for (const name of ["halo", kind]) add(guides, "rect", { ...box, class: name });
}

function enlarged(original, bleed, boxes) {
  const svg = original.cloneNode(true);
  const { width, height } = original.viewBox.baseVal;
  const guides = add(svg, "g", { class: "guides" });
  const margin = lines.checked ? bleed : 0;
  for (const name of ["width", "height"]) svg.removeAttribute(name);
  svg.setAttribute("viewBox", [-margin, -margin, width + 2 * margin, height + 2 * margin].join(" "));
  svg.style.setProperty("--shape", (width + 2 * margin) / (height + 2 * margin));
  for (const [, ...box] of boxes) outline(guides, "box", ...box);
  if (lines.checked) {
    const safe = Number(document.body.dataset.safe);
    outline(guides, "trim", 0, 0, width, height);
    outline(guides, "safe", safe, safe, width - 2 * safe, height - 2 * safe);
  }
  const labels = [];
  for (const [name, left, top] of boxes) {
    const at = { x: Math.max(left, 0) + 0.5, y: Math.max(top, 0) + 2 };
    while (labels.some(({ x, y }) => Math.abs(x - at.x) < 8 && Math.abs(y - at.y) < 2)) at.y += 2.1;
    labels.push(at);
    add(guides, "text", at).textContent = name;
  }
  return svg;
}

export function redraw() {
  if (!dialog.open) return;
  const card = [...document.querySelectorAll("article")].find((it) => keyOf(it) === chosen);
  if (!card) return dialog.close();
  const { back, bleed, boxes } = card.dataset;
  const sides = [
    [card.querySelector("svg"), outlines.checked ? JSON.parse(boxes) : []],
    [back && document.getElementById("backs").children[back], []],
  ].filter(([svg]) => svg);
  const stage = document.getElementById("sides");
  stage.style.setProperty("--share", 1 / sides.length);
  stage.replaceChildren(...sides.map(([svg, boxes]) => enlarged(svg, Number(bleed), boxes)));
  document.getElementById("large-name").textContent = card.querySelector("figcaption").textContent;
  const remarks = [...card.querySelectorAll(".problem"), ...document.querySelectorAll("#general .problem")];
  document.getElementById("remarks").replaceChildren(...remarks.map((it) => it.cloneNode(true)));
}

function show(card) {
  chosen = keyOf(card);
  if (!dialog.open) dialog.showModal();
  redraw();
}

function step(by) {
  const cards = [...document.querySelectorAll("article:not([hidden])")];
  const next = cards.at((cards.findIndex((it) => keyOf(it) === chosen) + by) % cards.length);
  if (next) show(next);
}

document.addEventListener("click", ({ target }) => {
  if (target.closest("article figure")) show(target.closest("article"));
  else if (target.dataset.step) step(Number(target.dataset.step));
  else if (target === dialog) dialog.close();
});
document.addEventListener("keydown", (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && dialog.open) step(by);
  if (["Enter", " "].includes(event.key) && event.target.matches("article figure")) {
    event.preventDefault();
    show(event.target.closest("article"));
  }
});
dialog.addEventListener("change", redraw);
dialog.addEventListener("close", () => document.getElementById("remarks").replaceChildren());
