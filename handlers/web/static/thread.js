// The reply box: its preview follows it, and its words outlast any action, reload or Back.
import { kept, parsed } from "./conveniences.js";
import "./shortcuts.js";

const form = document.querySelector("#work");
const box = form.elements.body;
const preview = document.querySelector("#preview");
const words = kept(`reply ${form.dataset.thread}`);
let isKept = true;
let timer;

function follow() {
  const isTyped = box.value !== box.defaultValue || "typed" in box.dataset;
  isKept = words.set(isTyped && box.value.trim() ? box.value : null);
  document.querySelector("#stored-draft")?.toggleAttribute("hidden", !isTyped);
  // Until the server has rendered it, the text is shown as it is. The preview never shows older words.
  preview.replaceChildren(Object.assign(document.createElement("pre"), { textContent: box.value }));
  clearTimeout(timer);
  timer = setTimeout(render, 250);
}

async function render() {
  const asked = box.value;
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch(`preview?id=${form.dataset.thread}`, { method: "POST", body }).catch(() => null);
  const html = response?.ok && !response.redirected ? await response.text() : null;
  if (html !== null && asked === box.value) preview.replaceChildren(...parsed(html).body.children);
}

// An action takes effect in the thread's job. The page shows the result once it is there, unless someone is at work.
async function showResult(tries) {
  const response = await fetch(location.href).catch(() => null);
  if (!response?.ok || tries > 20) return;
  const isBusy = parsed(await response.text()).querySelector("#work[data-busy]");
  if (isBusy) setTimeout(showResult, 400 * tries, tries + 1);
  else if (!isTouched) location.reload();
}

let isTouched = false;
for (const name of ["pointerdown", "keydown", "submit"]) addEventListener(name, () => (isTouched = true));

history.replaceState(null, "", location.href); // a refusal answers a POST, which Back and reload would send again
const earlier = words.get();
if ("typed" in box.dataset) follow();
else if (earlier && earlier !== box.value) {
  box.value = earlier;
  box.closest("details").open = true;
  follow();
}
box.addEventListener("input", follow);
form.addEventListener("formdata", ({ formData }) => leavesWords && formData.delete("body"));
let leavesWords = false;
form.addEventListener("submit", ({ submitter }) => {
  const carriesWords = ["approve", "edit", "reply"].includes(submitter?.value);
  leavesWords = isKept && !carriesWords;
  setTimeout(() => (leavesWords = false));
  kept("sent").set(carriesWords ? form.dataset.thread : null);
});
if ("busy" in form.dataset && document.querySelector(`[data-done][data-thread="${form.dataset.thread}"]`)) {
  setTimeout(showResult, 400, 1);
}
