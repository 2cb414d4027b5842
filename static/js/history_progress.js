// Shows a history as it fills in, leaving alone whatever the reader is using.

const REST_MS = 2000;

const regions = () => [...document.querySelectorAll("[data-live]")];
const inUse = (region) => region.matches(":focus-within") || region.querySelector("details[open]");

let shown = null;
let resting = false;

async function update() {
  const reply = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  for (const region of regions()) {
    const replacement = fresh.getElementById(region.id);
    if (replacement && !inUse(region)) region.replaceWith(replacement);
  }
}

document.addEventListener("jobprogress", async ({ detail: job }) => {
  if (!job.total || !job.progress || job.progress === shown || resting) return;
  if (!regions().length) {
    // Reloading would wipe a contact that is being typed.
    if (!document.activeElement.matches("input")) location.reload();
    return;
  }
  [shown, resting] = [job.progress, true];
  await update().catch(() => (shown = null));
  setTimeout(() => (resting = false), REST_MS);
});
