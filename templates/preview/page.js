// The server draws the whole page. This brings in what each new edition changes, and filters.

const CONTAINERS = "main, section, .faces, body > svg, defs";

function applyFilter(page) {
  const buttons = [...page.querySelectorAll("[data-filter]")];
  const wanted = location.hash.slice(1);
  const known = buttons.some((button) => !button.disabled && button.dataset.filter === wanted);
  const filter = known ? wanted : "";
  for (const button of buttons) {
    button.setAttribute("aria-pressed", button.dataset.filter === filter);
  }
  for (const section of page.querySelectorAll("section")) {
    const whole = filter === "" || filter === section.dataset.deck;
    for (const card of section.querySelectorAll("article")) {
      card.hidden = !whole && !card.classList.contains(filter);
    }
    section.hidden = !section.querySelector("article:not([hidden])");
  }
}

// Faces that haven't changed stay where they are, so the browser needn't lay them out again.
function update(element, fresh) {
  const key = (child) => [child.tagName, child.id, child.dataset.deck, child.dataset.id].join();
  const present = new Map([...element.children].map((child) => [key(child), child]));
  const wanted = [...fresh.children].map((child) => {
    const twin = present.get(key(child));
    present.delete(key(child));
    if (!twin || twin.isEqualNode(child)) return twin ?? child;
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
  applyFilter(document);
  window.scrollTo(0, 0);
});
window.addEventListener("hashchange", () => applyFilter(document));
applyFilter(document);
keepUp();
