// Copy buttons, and what the other scripts share. Every page works without scripts.

async function copy(code) {
  try {
    await navigator.clipboard.writeText(code.textContent);
    return true;
  } catch {
    // The clipboard API is missing over plain HTTP, except on localhost.
    getSelection().selectAllChildren(code);
    return document.execCommand("copy");
  }
}

export function addCopyButtons() {
  for (const block of document.querySelectorAll(".copyable:not(:has(button))")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.setAttribute("aria-live", "polite");
    button.addEventListener("click", async () => {
      button.textContent = (await copy(block.querySelector("code"))) ? "Copied" : "Selected";
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    block.append(button);
  }
}

// A value that lasts as long as the tab. The browser may refuse to store it.
export function kept(name) {
  return {
    get() {
      try {
        return JSON.parse(sessionStorage.getItem(name));
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        if (value === null) sessionStorage.removeItem(name);
        else sessionStorage.setItem(name, JSON.stringify(value));
        return true;
      } catch {
        return false;
      }
    },
  };
}

export function parsed(html) {
  return new DOMParser().parseFromString(html, "text/html");
}

document.documentElement.classList.add("scripted");
addCopyButtons();
