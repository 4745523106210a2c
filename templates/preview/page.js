// The server draws the whole page. This swaps in each new edition, and keeps the filter.

function applyFilter() {
  const buttons = [...document.querySelectorAll("[data-filter]:enabled")];
  const wanted = location.hash.slice(1);
  const filter = buttons.some((button) => button.dataset.filter === wanted) ? wanted : "";
  for (const button of document.querySelectorAll("[data-filter]")) {
    button.setAttribute("aria-pressed", button.dataset.filter === filter);
  }
  for (const section of document.querySelectorAll("section")) {
    const whole = filter === "" || filter === section.dataset.deck;
    for (const card of section.querySelectorAll("article")) {
      card.hidden = !whole && !card.classList.contains(filter);
    }
    section.hidden = !section.querySelector("article:not([hidden])");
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
      const { scrollX, scrollY } = window;
      document.title = page.title;
      document.body = page.body;
      applyFilter();
      window.scrollTo(scrollX, scrollY);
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
  applyFilter();
  window.scrollTo(0, 0);
});
window.addEventListener("hashchange", applyFilter);
applyFilter();
keepUp();
