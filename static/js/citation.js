// Copies a reference, and rewrites it while its fields are corrected.

import { onKeys } from "./keys.js";
import { send } from "./send.js";

const CONFIRMATION_MS = 1500;

for (const button of document.querySelectorAll("[data-copy]")) {
  const label = button.textContent;
  button.addEventListener("click", async () => {
    const reference = document.getElementById(button.dataset.copy);
    // Without HTTPS there is no clipboard, but selected text can still be copied by hand.
    if (!navigator.clipboard) return reference.select();
    await navigator.clipboard.writeText(reference.value);
    button.textContent = button.dataset.done;
    setTimeout(() => (button.textContent = label), CONFIRMATION_MS);
  });
}
onKeys({ c: () => document.querySelector("[data-copy]")?.click() });

const form = document.querySelector("#citation");
const query = () => new URLSearchParams(new FormData(form)).toString();

form?.addEventListener("input", async () => {
  const asked = query();
  const answer = await send(`${form.action}?${asked}`, { method: "GET", offline: form.dataset.offline })
    .then((reply) => reply.json())
    .catch((error) => ({ problem: error.message }));
  if (asked !== query()) return;
  document.querySelector("#reference").value = answer.wikitext ?? "";
  Object.assign(form.querySelector("[role=alert]"), { textContent: answer.problem, hidden: !answer.problem });
});
