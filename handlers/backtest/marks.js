// Turns a maintainer's marks into their repository's precision, and the settings to start with.
"use strict";

const ENOUGH = 20; // marked diagnoses, before replies may be posted unread
const TRUSTED = 0.9;
const USEFUL = 0.8; // of the other replies
const WORTH_REVIEW = 0.5;

const page = document.body.dataset;
const store = `kubetriage-marks:${page.repository}`;
const replies = [...document.querySelectorAll("fieldset[data-kind]")];
const markOf = (reply) => reply.querySelector(":checked")?.value;
const rightOnes = (list) => list.filter((reply) => markOf(reply) === "right");
const share = (list) => rightOnes(list).length / list.length;
const percent = (fraction) => `${Math.round(100 * fraction)}%`;
const tally = (list) => `${rightOnes(list).length} of ${list.length} right (${percent(share(list))})`;
const show = (id, text) => (document.getElementById(id).textContent = text);

// The lower end of Wilson's 95% interval.
function atLeast(list) {
  const [n, p, z] = [list.length, share(list), 1.96];
  return Math.max(0, (p + (z * z) / (2 * n) - z * Math.sqrt((p * (1 - p)) / n + (z * z) / (4 * n * n))) / (1 + (z * z) / n));
}

function mostlyWrong(diagnoses) {
  const patterns = new Set(diagnoses.map((reply) => reply.dataset.pattern).filter(Boolean));
  return [...patterns].filter((id) => share(diagnoses.filter((reply) => reply.dataset.pattern === id)) < 0.5);
}

// The lowest floor, from the present one up, above which the diagnoses can be trusted.
function floorFor(diagnoses) {
  const present = Number(page.minConfidence);
  const higher = diagnoses.map((reply) => Number(reply.dataset.confidence)).filter((each) => each > present);
  const holds = (floor) => share(diagnoses.filter((reply) => Number(reply.dataset.confidence) >= floor)) >= TRUSTED;
  return [present, ...higher.sort((a, b) => a - b)].find(holds) ?? present;
}

// Judged before any pattern is switched off: the marks that chose the settings cannot also vouch for them.
function modeFor(diagnoses, others) {
  const all = [...diagnoses, ...others];
  if (all.length >= 5 && share(all) < WORTH_REVIEW) {
    return ["shadow", "Not yet. Most replies were wrong, so let it only watch, and add patterns of your own."];
  }
  if (diagnoses.length < ENOUGH) {
    return ["draft", `Only with review. Judging auto mode takes ${ENOUGH} marked diagnoses, and there are ${diagnoses.length}.`];
  }
  if (share(diagnoses) < TRUSTED || share(others) < USEFUL) {
    return ["draft", `Only with review. Auto mode wants ${percent(TRUSTED)} of diagnoses right, and ${percent(USEFUL)} of other replies.`];
  }
  return ["auto", "Yes. Its replies were right often enough to be posted without review."];
}

function showLead() {
  const counted = replies.filter((reply) => reply.dataset.hours && markOf(reply) !== "wrong");
  const hours = counted.map((reply) => Number(reply.dataset.hours)).sort((a, b) => a - b);
  const median = (hours[(hours.length - 1) >> 1] + hours[hours.length >> 1]) / 2;
  document.getElementById("lead").hidden = !hours.length;
  show("lead-time", median < 1 ? `${Math.round(median * 60)} min` : `${Number(median.toFixed(1))} h`);
  show("lead-count", hours.length);
}

function update() {
  const marked = replies.filter(markOf);
  const diagnoses = marked.filter((reply) => reply.dataset.kind === "diagnose");
  const others = marked.filter((reply) => reply.dataset.kind !== "diagnose");
  const [mode, advice] = modeFor(diagnoses, others);
  const disabled = [...new Set([...page.disabled.split(" ").filter(Boolean), ...mostlyWrong(diagnoses)])].sort();
  const floor = floorFor(diagnoses.filter((reply) => !disabled.includes(reply.dataset.pattern)));
  const bound = diagnoses.length ? `${tally(diagnoses)}; probably ${percent(atLeast(diagnoses))} or more` : "none marked";
  show("progress", `${marked.length} of ${replies.length} replies marked.`);
  show("precision", `Diagnoses: ${bound}. Other replies: ${others.length ? tally(others) : "none marked"}.`);
  show("advice", advice);
  const lines = [`mode: ${mode}`, `min_confidence: ${floor}`];
  show("settings", [...lines, ...(disabled.length ? ["disabled_patterns:"] : []), ...disabled.map((id) => `  - ${id}`)].join("\n"));
  showLead();
}

// Marks of issues that are not in this report are kept too. A browser may refuse storage to a file.
function remember(change) {
  try {
    const marks = { ...JSON.parse(localStorage.getItem(store)), ...change };
    localStorage.setItem(store, JSON.stringify(marks));
    return marks;
  } catch {
    show("kept", "This browser does not keep the marks, so they last until the page is closed.");
    return {};
  }
}

const remembered = remember({});
for (const reply of replies) {
  for (const input of reply.querySelectorAll("input")) input.checked = input.value === (remembered[input.name] ?? "");
  reply.addEventListener("change", ({ target }) => {
    remember({ [target.name]: target.value });
    update();
  });
}
update();
