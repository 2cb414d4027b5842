// Offers the pages that a story may be about. One click compares.

const form = document.querySelector("#compare[data-suggestions]");

function offer(title) {
  const button = Object.assign(document.createElement("button"), { type: "button", textContent: title });
  button.addEventListener("click", () => {
    form.elements.page.value = title;
    form.requestSubmit();
  });
  return button;
}

async function suggest() {
  const query = new URLSearchParams({ wiki: form.elements.wiki.value });
  // A page can always be typed, so a wiki that does not answer needs no message here.
  const reply = await fetch(`${form.dataset.suggestions}?${query}`).catch(() => null);
  const titles = reply?.ok ? await reply.json() : [];
  form.querySelector(".suggested").replaceChildren(...titles.map(offer));
}

if (form) {
  form.elements.wiki.addEventListener("change", suggest);
  suggest();
}
