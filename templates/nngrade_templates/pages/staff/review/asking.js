// Talks to nngrade review, and puts its answers on the page.
const one = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const actions = {}; // by the data-do of a button
const tab = (sessionStorage.tab ??= crypto.randomUUID());
const STOPPED = "nngrade review has stopped. Start it again, and open the address that it prints. What you typed is kept.";
let shown = { id: new URLSearchParams(location.search).get("student") };
let queue = Promise.resolve();

// Requests take turns, so that their answers come in order.
const later = (work) => (queue = queue.then(work).catch(reportError));
const addressOf = (id) => `?${new URLSearchParams({ student: id })}`;

function say(text, isRefusal = false) {
  one("#message").textContent = text;
  one("#message").classList.toggle("refused", isRefusal);
}

async function post(action, details = {}) {
  const body = JSON.stringify({ tab, id: shown.id, hides_names: document.body.matches(".nameless"), ...details });
  try {
    const options = { method: "POST", headers: { "Content-Type": "application/json" }, body, keepalive: action === "leave" };
    const response = await fetch(`/do/${action}`, options);
    return { ok: response.ok, ...(await response.json()) };
  } catch {
    return { ok: false, message: STOPPED };
  }
}

function show(reply) {
  if (reply.message || one("#message").matches(".refused")) say(reply.message, !reply.ok);
  if (!reply.parts) return reply.ok;
  const before = shown;
  const focused = reply.id === before.id && document.activeElement.name;
  shown = reply;
  one("#who").innerHTML = reply.parts.who;
  one("#panel").innerHTML = reply.parts.panel;
  (one("fieldset[data-open]") ?? one("fieldset"))?.classList.add("current");
  for (const name of ["undo", "redo"]) Object.assign(one(`[data-do=${name}]`), { disabled: !reply[name], title: reply[name]?.what ?? "" });
  restoreDraft();
  if (focused) field(focused)?.focus();
  if (reply.id !== before.id || reply.version !== before.version) showWork(before);
  return reply.ok;
}

function showWork(before) {
  one("#code").innerHTML = shown.parts.code;
  const isCode = (line) => [...line.childNodes].some((part) => part.textContent.trim() && !part.matches?.(".c, .s"));
  const start = all("#code .code > div").find(isCode); // below the pasted statement
  one("#code").scrollTop = start ? start.offsetTop - 40 : 0;
  one("#panel").scrollTop = 0;
  if (location.search !== addressOf(shown.id)) history[before.version ? "pushState" : "replaceState"](null, "", addressOf(shown.id));
  if (before.version) holdLevels();
  openDocuments();
}

const ask = async (action, details) => show(await post(action, details));

setInterval(() => post("stay"), 30_000);
addEventListener("pagehide", () => post("leave"));
addEventListener("popstate", () => later(() => ask("show", { id: new URLSearchParams(location.search).get("student") })));
