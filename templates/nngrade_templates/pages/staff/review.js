const sheet = document.getElementById("sheet");
const message = document.getElementById("message");
const one = (selector) => sheet.querySelector(selector);
const all = (selector) => [...sheet.querySelectorAll(selector)];
let place = Number(sheet.dataset.first);
let seen = {};
let prefix = ""; // "a" or "r", waiting for its digit
let queue = Promise.resolve();

async function ask(path, body) {
  const options = body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {};
  try {
    const response = await fetch(`/students/${path}${location.search}`, options);
    const reply = await response.json();
    if (reply.html) {
      ({ place, seen } = reply);
      sheet.innerHTML = reply.html;
    }
    message.textContent = reply.message;
    return response.ok;
  } catch {
    message.textContent = "Not saved: nngrade review has stopped. Start it again, and open the address that it prints.";
  }
}

function edits() {
  const cells = {};
  for (const field of all("[name]")) {
    const isBox = field.type === "checkbox";
    if (isBox ? field.checked !== field.defaultChecked : field.value !== field.defaultValue) {
      cells[field.name] = isBox ? (field.checked ? "yes" : "") : field.value.trim();
    }
  }
  return cells;
}

function save(cells, advance) {
  const overrides = Object.entries(cells).some(([name, value]) => value && ![one("header").dataset.byHand, "comment", "confirm"].includes(name));
  if (overrides && !one("[name=comment]").value.trim()) {
    message.textContent = "Give the reason for the override in the comment, then press Enter.";
    return one("[name=comment]").focus();
  }
  return ask(`${place}/mark`, { cells, seen, advance });
}

const saveEdits = () => !Object.keys(edits()).length || save(edits(), false);

async function move(step) {
  const total = Number(one("header").dataset.total);
  if (await saveEdits()) await ask((place + step + total) % total);
}

function reuse(button) {
  const comment = one("[name=comment]");
  if (!comment.value.includes(button.value)) comment.value = `${comment.value}\n${button.value}`.trim();
  return saveEdits();
}

async function press(key) {
  const level = /^\d$/.test(key) && one(`[data-level="${key}"]`);
  const waiting = prefix;
  prefix = message.textContent = "";
  if (waiting === "r") return all(".reuse")[key - 1] && reuse(all(".reuse")[key - 1]);
  if (waiting === "a") return level && (await saveEdits()) && ask(`${place}/rest/${level.value}`, {});
  if (level) return save({ ...edits(), [one("header").dataset.byHand]: level.value }, true);
  switch (key) {
    case "ArrowLeft": return move(-1);
    case "ArrowRight": return move(1);
    case "u": return ask(`${place}/undo`, {});
    case "h": return document.body.classList.toggle("nameless");
    case "c": return one("[name=comment]").focus();
    case "o": return (one("[data-pending]") ?? one("input")).select();
    case "a": message.textContent = "Press a level to give it to all who remain."; // falls through
    case "r": prefix = key;
  }
}

// Keys wait their turn, so that a quick one never lands on the student before.
const later = (action) => { queue = queue.then(action).catch(reportError); };

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.target.matches("input, textarea")) {
    if (event.key === "Escape") event.target.blur();
    if (event.key === "Enter" && !event.shiftKey) {
      event.preventDefault();
      event.target.blur();
      later(saveEdits);
    }
  } else if (/^([\duhcoar]|ArrowLeft|ArrowRight|Escape)$/.test(event.key)) {
    event.preventDefault();
    later(() => press(event.key));
  }
});

sheet.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.level) later(() => press(button.dataset.level));
  else if (button?.matches(".reuse")) later(() => reuse(button));
  else if (button) later(saveEdits);
});

later(() => ask(place));
