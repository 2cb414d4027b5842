// Puts a small button in each part of a result that has `data-correct`. They stay out of sight
// until the reader asks for them.

import { onKeys } from "./keys.js";
import { send } from "./send.js";

const toggle = document.querySelector("#correcting");
const dialog = document.querySelector("#correction");
const status = document.querySelector("#correction-status");
const { name, token, offline } = toggle.dataset;

const buttons = new WeakMap();
const partsFor = (target) => document.querySelectorAll(`[data-correct="${target}"]`);

function mark(target, given) {
  for (const part of partsFor(target)) {
    const button = buttons.get(part);
    button.ariaLabel = given?.text ?? name;
    button.dataset.mark = given ? (given.agrees ? "agrees" : "differs") : "";
    button.dataset.label = given?.label ?? "";
  }
}

async function addButtons() {
  const parts = [...document.querySelectorAll("[data-correct]")].filter((part) => !buttons.has(part));
  for (const part of parts) {
    const button = Object.assign(document.createElement("button"), { className: "correct", ariaLabel: name });
    button.addEventListener("click", () => open(part.dataset.correct));
    buttons.set(part, button);
    part.append(button);
  }
  if (!parts.length || !toggle.dataset.own) return;
  const json = { targets: parts.map((part) => part.dataset.correct) };
  // The page is of use without its marks.
  const reply = await send(toggle.dataset.own, { json, token, offline }).catch(() => null);
  for (const [target, given] of Object.entries((await reply?.json()) ?? {})) mark(target, given);
}

async function open(target) {
  try {
    const reply = await send(`${toggle.dataset.form}?target=${target}`, { method: "GET", offline });
    dialog.innerHTML = await reply.text();
    dialog.showModal();
  } catch (error) {
    alert(error.message);
  }
}

dialog.addEventListener("submit", async (event) => {
  if (event.submitter.formMethod === "dialog") return;
  event.preventDefault();
  const body = new FormData(event.target, event.submitter);
  try {
    const reply = await (await send(toggle.dataset.form, { body, offline })).json();
    mark(body.get("target"), reply.mark);
    status.textContent = reply.mark?.text ?? "";
    dialog.close();
  } catch (error) {
    Object.assign(dialog.querySelector("[role=alert]"), { textContent: error.message, hidden: false });
  }
});

dialog.addEventListener("keydown", (event) => {
  // The page's own shortcuts must not act behind the dialog.
  event.stopPropagation();
  if (event.target.matches("textarea") || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const key = event.key.toLowerCase();
  [...dialog.querySelectorAll(".choices button")].find((choice) => choice.ariaKeyShortcuts === key)?.click();
  if (key === "m") {
    event.preventDefault();
    dialog.querySelector("[name=note]").focus();
  }
});

toggle.addEventListener("click", () => (toggle.ariaPressed = String(toggle.ariaPressed !== "true")));
onKeys({
  w: ({ target }) => {
    const part = target.closest("[data-correct]") ?? (target.closest("main") && target.querySelector("[data-correct]"));
    return part ? open(part.dataset.correct) : toggle.click();
  },
});

// The dialog leaves the panel that it was written in, which may be folded away or styled small.
document.body.append(dialog);
new MutationObserver(addButtons).observe(document.querySelector("main"), { childList: true, subtree: true });
toggle.hidden = false;
addButtons();
