// Shows one page of a student's documents at a time, zoomed and turned.
const ZOOM_STEP = 1.4;
const pane = one("#page");
const drawing = new Map(); // the requests under way, by student
let pages = [];
let view = {};

function pagesOf(id) {
  const failed = () => [{ path: "", problem: "The documents could not be fetched. Reload the page to try again." }];
  if (!drawing.has(id)) drawing.set(id, fetch(`/pages${addressOf(id)}`).then((r) => r.json()).catch(failed).finally(() => drawing.delete(id)));
  return drawing.get(id);
}

async function openDocuments() {
  const { id, ahead } = shown;
  pages = [];
  showPage(0, "Drawing…");
  const found = await pagesOf(id);
  if (shown.id !== id) return;
  pages = found;
  showPage(0, "No flowchart or pseudocode was handed in.");
  for (const next of ahead) if (shown.id === id) await pagesOf(next); // the server remembers what it drew
}

function warn(problem) {
  Object.assign(one("#problem"), { hidden: !problem, textContent: problem });
}

function showPage(number, whenEmpty) {
  const page = pages[number];
  const address = (ending) => `/pages/${number}${ending}${addressOf(shown.id)}`;
  view = { number, zoom: 1, turns: 0 };
  one("#page-number").textContent = page ? `${number + 1} of ${pages.length}` : "";
  one("[data-do=pageBack]").disabled = !pages[number - 1];
  one("[data-do=pageOn]").disabled = !pages[number + 1];
  const name = page?.path.split("/").pop() ?? "";
  Object.assign(one("#original"), { textContent: name, download: name, href: address("/original") });
  warn(page?.problem);
  if (!page) pane.replaceChildren(make("p", { className: "soft", textContent: whenEmpty }));
  else if (page.media_type === "application/pdf") pane.replaceChildren(make("iframe", { src: address(""), title: name }));
  else if (page.picture) pane.replaceChildren(framed(address("")));
  else pane.replaceChildren(page.text ? make("pre", { textContent: page.text }) : "");
  pane.scrollTo(0, 0);
}

function framed(src) {
  const onerror = ({ target }) => target.isConnected && warn("This picture could not be drawn. It may be damaged.");
  const frame = make("div", { className: "frame" });
  frame.append(make("img", { src, alt: "The student's drawing", draggable: false, onload: layOut, onerror }));
  return frame;
}

// At a zoom of 1, the picture is as wide as the pane, whichever way it is turned.
function layOut() {
  pane.querySelector("pre")?.style.setProperty("font-size", `${0.85 * view.zoom}rem`);
  const picture = pane.querySelector("img");
  if (!picture?.naturalWidth) return;
  const size = [picture.naturalWidth, picture.naturalHeight];
  const [across, down] = view.turns % 2 ? size.toReversed() : size;
  const scale = view.zoom * Math.min((pane.offsetWidth - 16) / across, 2);
  Object.assign(picture.style, { width: `${size[0] * scale}px`, rotate: `${90 * view.turns}deg` });
  Object.assign(picture.parentElement.style, { width: `${across * scale}px`, height: `${down * scale}px` });
}

function zoomBy(factor) {
  const before = view.zoom;
  const middle = pane.scrollLeft + pane.clientWidth / 2;
  const top = pane.scrollTop;
  view.zoom = Math.min(30, Math.max(0.1, before * factor));
  layOut();
  pane.scrollTo((middle * view.zoom) / before - pane.clientWidth / 2, (top * view.zoom) / before);
}

Object.assign(actions, {
  pageBack: () => showPage(view.number - 1),
  pageOn: () => showPage(view.number + 1),
  zoomIn: () => zoomBy(ZOOM_STEP),
  zoomOut: () => zoomBy(1 / ZOOM_STEP),
  turn: () => layOut(view.turns++),
  widen: () => document.body.classList.toggle("wide"),
});
new ResizeObserver(layOut).observe(one("#documents"));
pane.addEventListener("pointermove", (event) => {
  if (event.buttons && event.target.closest(".frame")) pane.scrollBy(-event.movementX, -event.movementY);
});
