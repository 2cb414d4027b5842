// Offers page titles for what is typed in the one box.

const PAUSE_MS = 250;
const SHORTEST = 2;

const box = document.querySelector("#query");
let timer;

async function suggest() {
  const typed = box.value;
  const query = new URLSearchParams({ typed, lang: box.form.elements.lang.value });
  const reply = await fetch(`${box.dataset.suggestions}?${query}`).catch(() => null);
  const titles = reply?.ok ? await reply.json() : [];
  if (box.value === typed) box.list.replaceChildren(...titles.map((title) => new Option("", title)));
}

box.addEventListener("input", () => {
  clearTimeout(timer);
  if (box.value.trim().length >= SHORTEST) timer = setTimeout(suggest, PAUSE_MS);
});
