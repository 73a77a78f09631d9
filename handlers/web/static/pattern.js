// Checks the draft without leaving the page, so that a download also clears the last error, and keeps what is typed.
import { addCopyButtons, kept, parsed } from "./conveniences.js";

const form = document.querySelector(".pattern-form");
const fields = [...form.elements].filter((field) => field.id);
const typed = kept(`pattern ${location.search}`);

for (const field of fields) field.value = typed.get()?.[field.id] ?? field.value;
form.addEventListener("input", () => typed.set(Object.fromEntries(fields.map((field) => [field.id, field.value]))));

function say(text, tone) {
  const notice = Object.assign(document.createElement("p"), { className: `notice ${tone}`, textContent: text });
  document.querySelector("#outcome").replaceChildren(notice);
}

function download() {
  const heading = document.querySelector("#file");
  if (!heading) return;
  const file = new Blob([heading.nextElementSibling.querySelector("code").textContent], { type: "application/yaml" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: heading.textContent }).click();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  say("Checking it against the examples of every other pattern…", "quiet");
  scrollTo(0, 0);
  const body = new URLSearchParams(new FormData(form));
  const response = await fetch("pattern", { method: "POST", body }).catch(() => null);
  const page = parsed((await response?.text()) ?? "");
  if (!page.querySelector("#outcome")) {
    return say(page.querySelector("[role=alert]")?.textContent ?? "Not checked: reload the page. Your draft is kept.", "danger");
  }
  for (const part of page.querySelectorAll("[data-refreshed]")) document.getElementById(part.id).replaceWith(part);
  addCopyButtons();
  if (event.submitter?.value === "download") download();
});
