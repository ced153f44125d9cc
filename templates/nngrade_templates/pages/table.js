// Sorts and filters the class table. Only a few hundred rows are laid out at once, so any class opens quickly.
const STEP = 300;
const table = document.getElementById("students");
const filter = document.getElementById("filter");
const more = document.getElementById("more");
const rows = [...table.tBodies[0].rows];
let limit = STEP;

function show() {
  let found = 0;
  for (const row of rows) {
    row.words ??= [...row.cells].slice(0, -1).map((cell) => cell.textContent).join(" ") + " " + row.dataset.words;
    row.hidden = !matches(filter.value, row.words) || ++found > limit;
  }
  more.hidden = found <= limit;
}

function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const number = (row) => (isNaN(parseFloat(text(row))) ? -1 : parseFloat(text(row)));
  const alphabet = new Intl.Collator(undefined, { numeric: true });
  const compare = heading.classList.contains("number")
    ? (a, b) => number(a) - number(b)
    : (a, b) => alphabet.compare(text(a), text(b));
  for (const other of table.tHead.rows[0].cells) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";
  table.tBodies[0].replaceChildren(...rows.sort((a, b) => direction * compare(a, b)));
  show();
}

// The filter is kept in the address, so that Back returns to it.
filter.addEventListener("input", () => {
  history.replaceState(null, "", "#" + new URLSearchParams({ find: filter.value }));
  show();
});
filter.value = new URLSearchParams(location.hash.slice(1)).get("find") ?? "";
if (filter.value) show();
more.addEventListener("click", () => { limit += 3 * STEP; show(); });
for (const heading of table.querySelectorAll("th")) heading.addEventListener("click", () => sortBy(heading));
