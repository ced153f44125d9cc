// A key presses the button that shows it. Letters that make a word are a search, not commands.
const WORD_GAP = 350; // milliseconds
const WAIT_FOR_A_WORD = ["u", "y", "a"];
const SAME_AS = { "=": "+", "[": "PageUp", "]": "PageDown" };
const SCROLLS = { ArrowUp: [0, -80], ArrowDown: [0, 80], "Shift+ArrowLeft": [-80, 0], "Shift+ArrowRight": [80, 0] };
let last = { key: "", time: 0 };

const isLetter = (key) => /^\p{L}$/u.test(key);

function buttonFor(key) {
  if (/^\d$/.test(key)) return all(".current [data-do=level]")[key];
  if (key === "a") return one(".current [data-do=rest]");
  return all("[data-key]").find((button) => button.dataset.key === (SAME_AS[key] ?? key));
}

function inBox(event) {
  const isComment = event.target.name === "comment";
  if (event.key === "Enter" && !isComment) save({ [event.target.name]: valueOf(event.target) });
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) save();
  else if (event.key !== "Escape") return;
  if (isComment || event.key === "Escape") event.target.blur();
}

function onPage(event) {
  const { key, timeStamp: time } = event;
  const before = last;
  const startsWord = isLetter(before.key) && (time - before.time < WORD_GAP || before.key === "r");
  last = { key, time };
  if (before.key === "r" && /^\d$/.test(key)) buttonFor(`r${key}`)?.click();
  else if (isLetter(key) && startsWord && key !== before.key) {
    clearTimeout(before.timer);
    last = { key: "", time };
    openList(before.key + key);
  } else if (key === "r") one("#hint").textContent = "Now press the number of a comment.";
  else if (WAIT_FOR_A_WORD.includes(key)) last.timer = setTimeout(() => buttonFor(key)?.click(), WORD_GAP);
  else if (buttonFor(key)) buttonFor(key).click();
  else if (isLetter(key)) openList(key);
  else return;
  event.preventDefault();
}

document.addEventListener("keydown", (event) => {
  const scroll = SCROLLS[`${event.shiftKey ? "Shift+" : ""}${event.key}`];
  if (event.target.closest("dialog") || !shown.version) return;
  if (event.target.matches("input[type=text], textarea")) inBox(event);
  else if (event.ctrlKey || event.metaKey || event.altKey) event.key === "Enter" && save();
  else if (scroll) event.target.id === "code" || pane.scrollBy(...scroll);
  else if (!event.repeat) onPage(event);
});
one("#panel").addEventListener("focusin", ({ target }) => {
  if (target.matches("fieldset input")) for (const each of all("fieldset")) each.classList.toggle("current", each.contains(target));
});
