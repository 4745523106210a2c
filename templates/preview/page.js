// The server draws the whole page. This brings in what each new edition changes, and filters.

import { redraw } from "/large.js";

const CONTAINERS = "header, main, section, .faces, body > svg, defs";
const THE_USERS = "input, dialog"; // An edition knows nothing of what is typed or shown in these.
const search = document.getElementById("search");

const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

function applyFilter(page) {
  const buttons = [...page.querySelectorAll("header [data-filter]")];
  const wanted = decodeURIComponent(location.hash.slice(1));
  const known = buttons.some((button) => !button.disabled && button.dataset.filter === wanted);
  if (wanted && !known) history.replaceState(null, "", "#");
  const filter = known ? wanted : "";
  for (const button of buttons) {
    button.setAttribute("aria-pressed", button.dataset.filter === filter);
  }
  // Problems that belong to no card are shown above all of the cards.
  const all = filter === "" || (filter === "problems" && !page.querySelector("article.problems"));
  const words = folded(search.value).split(/\s+/);
  for (const section of page.querySelectorAll("section")) {
    const whole = all || filter === section.dataset.deck;
    for (const card of section.querySelectorAll("article")) {
      const text = search.value && folded(card.dataset.words);
      const found = words.every((word) => text.includes(word));
      card.hidden = !found || !(whole || card.classList.contains(filter));
    }
    section.hidden = !section.querySelector("article:not([hidden])");
  }
  page.getElementById("nothing").hidden = !search.value || !!page.querySelector("section:not([hidden])");
}

// Faces that haven't changed stay where they are, so the browser needn't lay them out again.
function update(element, fresh) {
  const key = (child) => [child.tagName, child.id, child.dataset.deck, child.dataset.id].join();
  const present = new Map([...element.children].map((child) => [key(child), child]));
  const wanted = [...fresh.children].map((child) => {
    const twin = present.get(key(child));
    present.delete(key(child));
    if (!twin || twin.matches(THE_USERS) || twin.isEqualNode(child)) return twin ?? child;
    if (!child.matches(CONTAINERS)) return child;
    update(twin, child);
    return twin;
  });
  const keep = new Set(wanted);
  for (const child of [...element.children]) if (!keep.has(child)) child.remove();
  let next = element.firstElementChild;
  for (const child of wanted) {
    if (child === next) next = next.nextElementSibling;
    else element.insertBefore(child, next);
  }
}

async function read(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

async function keepUp() {
  let stopped = false;
  try {
    if ((await read("/version")) !== document.body.dataset.version) {
      const page = new DOMParser().parseFromString(await read("/"), "text/html");
      applyFilter(page);
      document.title = page.title;
      document.body.dataset.version = page.body.dataset.version;
      update(document.body, page.body);
      applyFilter(document);
      redraw();
    }
  } catch {
    stopped = true;
  }
  document.getElementById("stopped").hidden = !stopped;
  setTimeout(keepUp, stopped ? 1500 : 150);
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-filter]");
  if (!button) return;
  history.replaceState(null, "", `#${button.dataset.filter}`);
  if (button.dataset.filter === "problems") search.value = "";
  applyFilter(document);
  window.scrollTo(0, 0);
});
search.addEventListener("input", () => {
  applyFilter(document);
  window.scrollTo(0, 0);
});
window.addEventListener("hashchange", () => applyFilter(document));
applyFilter(document);
keepUp();
