// What the buttons do to the marks.
const TIME_TO_LOOK = 400; // milliseconds
let heldUntil = 0;

// A level counts only once its student has been on show for a moment, so a double click or a typed number marks nobody unseen.
function holdLevels() {
  heldUntil = performance.now() + TIME_TO_LOOK;
}

// It is for the student on show now, whoever is on show when its turn comes.
function save(cells = {}, isLevel = false) {
  const { id, version } = shown;
  const typed = edits();
  const team = { points_for_team: one("#points-for-team")?.checked, comment_for_team: one("#comment-for-team")?.checked };
  const forTeam = team.comment_for_team ? { comment: valueOf(field("comment")) } : {};
  const sent = { ...forTeam, ...typed, ...cells };
  return later(async () => {
    if (!Object.keys(sent).length) return true;
    if (shown.id !== id || shown.version !== version) return false;
    const reply = await post("mark", { marking: { cells: sent, seen: shown.seen, is_level: isLevel, ...team } });
    if (reply.ok) forgetSaved(id, typed);
    if (reply.id === id) heldUntil = 0;
    if (reply.message.includes("Add the reason")) field("comment").focus();
    return show(reply);
  });
}

function saveThen(work) {
  const saved = save();
  later(async () => (await saved) && work());
}

function question(title, details, yes, choices = []) {
  const dialog = one("#question");
  const menu = dialog.querySelector("select");
  dialog.querySelector("h2").textContent = title;
  one("#details").textContent = details;
  Object.assign(dialog.querySelector("[value=yes]"), { textContent: yes, hidden: !yes });
  menu.replaceChildren(...choices);
  menu.hidden = !choices.length;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue && (menu.value || true))));
}

async function markRest(button) {
  const { criterion, title } = button.closest("fieldset").dataset;
  const levels = [...button.closest("fieldset").querySelectorAll("[data-do=level]")].reverse();
  const reply = await post("rest", { criterion });
  if (!reply.ok) return show(reply);
  const count = reply.ids.length;
  const details = `For ${reply.names.join("; ") || "nobody"}. Those with no code or no flowchart are left out, and so is work that another marker has open.`;
  const choices = levels.map((level) => new Option(`${title} ${level.value}`, level.value));
  const points = await question(`Give one mark to ${count} student${count === 1 ? "" : "s"}?`, details, count ? `Mark all ${count}` : "", choices);
  if (points) await ask("mark-rest", { criterion, points, confirmed: reply.ids });
}

async function reverse(name, verb) {
  if (shown[name]?.is_bulk && !(await question(`${verb} this?`, shown[name].what, verb))) return;
  await ask(name);
}

const staleCells = (value) => Object.fromEntries(one("#stale").dataset.columns.split(" ").map((name) => [name, value(name)]));

Object.assign(actions, {
  save: () => save(),
  previous: () => saveThen(() => ask("previous")),
  next: () => saveThen(() => ask("next")),
  waiting: () => saveThen(() => ask("waiting")),
  rest: (button) => saveThen(() => markRest(button)),
  undo: () => later(() => reverse("undo", "Undo")),
  redo: () => later(() => reverse("redo", "Redo")),
  keepStale: () => save(staleCells((name) => valueOf(field(name)))),
  dropStale: () => save(staleCells(() => "")),
  comment() {
    const box = field("comment");
    box.focus();
    box.selectionStart = box.value.length;
  },
  override: () => (one("[data-pending] input") ?? one("#overrides input"))?.select(),
  level(button) {
    const isHeld = performance.now() < heldUntil;
    holdLevels();
    if (isHeld) one("#hint").textContent = "That came too soon after the last, so it gave no mark.";
    else save({ [button.closest("fieldset").dataset.criterion]: button.value }, true);
  },
  reuse(button) {
    const comment = field("comment");
    if (!comment.value.includes(button.value)) comment.value = `${comment.value}\n${button.value}`.trim();
    keepDraft();
    save();
  },
  hideNames() {
    sessionStorage.nameless = document.body.classList.toggle("nameless") || "";
    say("");
    later(() => ask("show"));
  },
});

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-do]");
  const link = event.target.closest("a[href^='?student=']");
  if (event.detail > 1 && button?.closest("#marks, footer")) return; // the second half of a double click
  one("#hint").textContent = "";
  if (button) actions[button.dataset.do](button);
  if (link && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    list.close();
    saveThen(() => ask("show", { id: new URL(link.href).searchParams.get("student") }));
  }
});

document.body.classList.toggle("nameless", Boolean(sessionStorage.nameless));
later(() => ask("show"));
