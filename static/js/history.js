// The filters of a history. Without this script they work through their button.

const form = document.querySelector("#filters");
const FOCUS = "history-filter";

form.addEventListener("formdata", ({ formData }) => {
  for (const [name, value] of [...formData]) if (!value) formData.delete(name);
});

form.addEventListener("change", ({ target }) => {
  if (target.type !== "checkbox") return;
  sessionStorage.setItem(FOCUS, target.id);
  form.requestSubmit();
});

// Someone at the keyboard goes on from the box that they ticked.
document.getElementById(sessionStorage.getItem(FOCUS))?.focus({ preventScroll: true });
sessionStorage.removeItem(FOCUS);
