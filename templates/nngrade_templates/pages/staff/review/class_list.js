// The whole class, to search and filter.
const list = one("#class-list");
const search = list.querySelector("[type=search]");
let students = [];

{% include "matching.js" %}


function listed(student) {
  const tag = one("#tag").value;
  const section = one("#section").value;
  const isWanted = (!tag || student.tags.includes(tag)) && (!section || student.section === section);
  return isWanted && (student.is_mine || !one("#mine").checked) && matches(search.value, [student.name, student.id, ...student.tags].join(" "));
}

function rowFor(student) {
  const id = document.body.matches(".nameless") || student.id === student.name ? "" : student.id;
  const link = make("a", { href: addressOf(student.id), ariaCurrent: student.id === shown.id ? "page" : null });
  const details = [[id, student.section].filter(Boolean).join(" · "), student.tags.join(", "), student.score];
  link.append(make("b", { textContent: student.name }), ...details.map((textContent) => make("span", { textContent })));
  const row = make("li");
  row.append(link);
  return row;
}

function filterList() {
  const found = students.filter(listed);
  list.querySelector("ul").replaceChildren(...found.map(rowFor));
  one("#matches").textContent = `${found.length} of ${students.length}`;
}

function openList(typed = "") {
  search.value = typed;
  list.querySelector("ul").replaceChildren();
  list.showModal();
  later(async () => {
    const reply = await post("list");
    if (!reply.ok) return say(reply.message, true);
    students = reply.students;
    const menu = one("#section");
    const known = [...menu.options].map((option) => option.value);
    for (const section of [...new Set(students.map((student) => student.section))].sort()) if (!known.includes(section)) menu.add(new Option(section));
    menu.hidden = menu.length === 1;
    filterList();
  });
}

actions.list = () => openList();
actions.close = () => list.close();
list.addEventListener("input", filterList);
search.addEventListener("keydown", (event) => {
  if (event.key === "Enter") later(() => list.querySelector("li a")?.click());
  if (event.key === "Escape") list.close();
});
