// Sends a round without leaving the page, so that a refusal costs nothing, and keeps each round for Back.
import { addCopyButtons, parsed } from "./conveniences.js";

const boxes = () => [...document.querySelectorAll("textarea")];
let html = null; // of the page that is shown; null for the first one, as it was loaded
const first = document.documentElement.outerHTML;
let timer;
let isSending = false;

function remember() {
  clearTimeout(timer);
  history.replaceState({ html, texts: boxes().map((box) => box.value) }, "");
}

function show(state) {
  clearTimeout(timer);
  html = state?.html ?? null;
  const page = parsed(html ?? first);
  for (const button of page.querySelectorAll(".copyable button")) button.remove();
  document.title = page.title;
  document.documentElement.lang = page.documentElement.lang;
  document.body.replaceChildren(...page.body.children);
  boxes().forEach((box, at) => (box.value = state?.texts?.[at] ?? box.value));
  addCopyButtons();
}

function refuse(form, message) {
  document.querySelector("#problem")?.remove();
  const notice = Object.assign(document.createElement("p"), { id: "problem", className: "notice danger", role: "alert" });
  notice.textContent = message;
  form.before(notice);
  notice.scrollIntoView({ block: "nearest" });
}

document.addEventListener("submit", async (event) => {
  const form = event.target;
  event.preventDefault();
  if (isSending) return;
  isSending = true;
  form.ariaBusy = true;
  remember();
  const request = { method: "POST", body: new FormData(form), headers: { Accept: "text/html" } };
  const response = await fetch(form.action, request).catch(() => null);
  const answer = (await response?.text().catch(() => null)) ?? "";
  isSending = false;
  form.ariaBusy = false;
  if (!response?.ok || !answer) {
    return refuse(form, parsed(answer).querySelector("#problem")?.textContent ?? "The server did not answer. Try again.");
  }
  remember();
  history.pushState({ html: answer }, "");
  show(history.state);
  scrollTo(0, 0);
});

document.addEventListener("input", ({ target: { form } }) => {
  const data = new FormData(form);
  const exceeded = (parts, most) => new Blob([...parts]).size > most && most;
  const limit = exceeded(data.getAll("text"), form.dataset.limit) || exceeded(data.values(), form.dataset.uploadLimit);
  const message = limit ? `Larger than ${limit / 1e6} MB. Keep the part around the failure.` : "";
  form.querySelector("#text").setCustomValidity(message);
  clearTimeout(timer);
  timer = setTimeout(remember, 300);
});
document.addEventListener("change", remember);

document.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) event.target.form?.requestSubmit();
});

addEventListener("popstate", (event) => show(event.state));
if (history.state) show(history.state);
