// Polls a running job: quickly at first, since most end within a second.

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 1500;
const SLOWDOWN = 1.2;

const panel = document.querySelector("[data-job]");

async function fetchState() {
  try {
    const reply = await fetch(panel.dataset.job);
    return reply.ok ? await reply.json() : null;
  } catch {
    // The server may be restarting. The job is in its database, so keep asking.
    return null;
  }
}

function show(state) {
  if (state.total) {
    Object.assign(panel.querySelector("progress"), { max: state.total, value: state.progress });
    panel.querySelector("[data-count]").textContent = `${state.progress} / ${state.total}`;
  }
  panel.dispatchEvent(new CustomEvent("jobprogress", { bubbles: true, detail: state }));
}

for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * SLOWDOWN, LONGEST_WAIT_MS)) {
  await new Promise((resolve) => setTimeout(resolve, wait));
  const state = await fetchState();
  if (!state) continue;
  const movedOn = panel.dataset.reloadOn === "step" && state.step !== panel.dataset.step;
  if (movedOn || ["done", "failed"].includes(state.status)) {
    location.reload();
    break;
  }
  show(state);
}
