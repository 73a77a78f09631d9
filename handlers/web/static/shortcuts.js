// Keyboard shortcuts, filters that apply at once, and the place in the list.
import { kept } from "./conveniences.js";

const rows = [...document.querySelectorAll("[data-row]")];

function step(by) {
  const at = rows.indexOf(document.activeElement);
  rows[at < 0 ? 0 : Math.max(0, Math.min(rows.length - 1, at + by))]?.focus();
}

document.addEventListener("keydown", (event) => {
  // A held key would act on the next thread too.
  if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !"jk".includes(event.key))) return;
  if (event.target.matches("input, textarea, select")) {
    if (event.key === "Escape" && !event.isComposing) event.target.blur();
    return;
  }
  if (event.key === "j" || event.key === "k") return step(event.key === "j" ? 1 : -1);
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (!control) return;
  event.preventDefault();
  if (control.matches("input")) return control.select();
  if (!control.matches("textarea")) return control.click();
  control.closest("details").open = true;
  control.focus();
});

// The second click of a double click could land on the next thread's button.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.matches("form button")) event.preventDefault();
});

// A key only moves through the choices, and Enter applies one. A click applies it at once.
for (const select of document.querySelectorAll("select[data-submits]")) {
  let isBrowsing = false;
  select.addEventListener("keydown", (event) => {
    isBrowsing = true;
    if (event.key === "Enter") select.form.requestSubmit();
  });
  select.addEventListener("keyup", () => (isBrowsing = false));
  select.addEventListener("pointerdown", () => (isBrowsing = false));
  select.addEventListener("change", () => isBrowsing || select.form.requestSubmit());
}

// Back brings a page's controls as they were left, and its rows as they were loaded.
addEventListener("pageshow", (event) => {
  if (event.persisted) for (const form of document.querySelectorAll("form[data-mirrors-address]")) form.reset();
});

// The list opens at the thread that was last shown, or where that stood if it has left the list.
const place = kept("place");
const shown = document.querySelector("#work")?.dataset.thread;
const last = place.get();
if (shown) place.set({ index: last?.index ?? 0, thread: shown });
else if (last && document.querySelector(".tabs")) {
  (rows.find((row) => row.dataset.thread === last.thread) ?? rows[Math.min(last.index, rows.length - 1)])?.focus();
  place.set(null);
}
rows.forEach((row, index) => row.addEventListener("click", () => row.dataset.thread && place.set({ index })));

const done = document.querySelector("[data-done]")?.dataset;
if (done) {
  // The box is emptied only by the request that carried its words, and not by a later visit to the same address.
  const sent = kept("sent");
  if (sent.get() === done.thread && ["approve", "edit", "reply"].includes(done.done)) kept(`reply ${done.thread}`).set(null);
  sent.set(null);
}
