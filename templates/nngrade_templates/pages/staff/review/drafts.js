// What was typed and is not saved yet. The browser keeps it by student, through a refusal, a reload or a restart.
const field = (name) => all("#panel [name]").find((each) => each.name === name);
const valueOf = (box) => (box.type === "checkbox" ? (box.checked ? "yes" : "") : box.value.trim());
const isEdited = (box) => (box.type === "checkbox" ? box.checked !== box.defaultChecked : valueOf(box) !== box.defaultValue);
const edits = () => Object.fromEntries(all("#panel [name]").filter(isEdited).map((box) => [box.name, valueOf(box)]));
const draftKey = (id) => `${document.title} ${id}`;
const draftOf = (id) => JSON.parse(localStorage.getItem(draftKey(id)) ?? "{}");

function storeDraft(id, draft) {
  if (Object.keys(draft).length) localStorage.setItem(draftKey(id), JSON.stringify(draft));
  else localStorage.removeItem(draftKey(id));
}

function keepDraft() {
  storeDraft(shown.id, edits());
  for (const box of all("#panel [name]")) box.classList.toggle("unsaved", isEdited(box));
  one("[data-do=discard]").hidden = !one(".unsaved");
}

function restoreDraft() {
  for (const [name, value] of Object.entries(draftOf(shown.id))) {
    const box = field(name);
    if (box) Object.assign(box, box.type === "checkbox" ? { checked: Boolean(value) } : { value });
  }
  keepDraft();
}

// Anything typed since the save was sent stays a draft.
function forgetSaved(id, sent) {
  storeDraft(id, Object.fromEntries(Object.entries(draftOf(id)).filter(([name, value]) => sent[name] !== value)));
}

one("#panel").addEventListener("input", keepDraft);
actions.discard = () => {
  storeDraft(shown.id, {});
  later(() => ask("show"));
};
