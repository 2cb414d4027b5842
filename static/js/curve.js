// Redraws a retraining's loss curve as its job moves on.

const holder = document.querySelector("[data-curve]");
let drawn = 0;

document.addEventListener("jobprogress", async ({ detail }) => {
  if (detail.progress === drawn) return;
  const reply = await fetch(holder.dataset.curve, { redirect: "error" }).catch(() => null);
  if (!reply?.ok) return;
  holder.innerHTML = await reply.text();
  drawn = detail.progress;
});
