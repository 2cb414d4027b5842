// The review desk. Items are fetched ahead and answers are saved behind, so a key press waits for neither.

import { onKeys } from "./keys.js";
import { send } from "./send.js";

const FETCH_AHEAD = 8;
const UNDO_STEPS = 100;
const RETRY_MS = 3000;

const [desk, card, note, answers, problem] = ["desk", "card", "note", "answers", "problem"].map(byId);
const { kind, token, offline } = desk.dataset;
const disputes = "disputes" in desk.dataset;
const choices = [...answers.querySelectorAll("button")];
const counter = document.querySelector(".kinds [aria-current] .count");

const waiting = [];
const done = [];
let shown = null;
let fetching = false;
let unsaved = 0;
let saving = Promise.resolve();

function byId(id) {
  return document.getElementById(id);
}

function complain(message) {
  problem.textContent = message;
  problem.hidden = !message;
}

function show() {
  const [item] = waiting;
  card.hidden = answers.disabled = byId("skip").disabled = !item;
  byId("accept").disabled = !item?.suggestion;
  byId("undo").disabled = !done.length;
  byId("loading").hidden = Boolean(item) || !fetching;
  byId("finished").hidden = Boolean(item) || fetching;
  for (const choice of choices) choice.toggleAttribute("data-suggested", choice.value === item?.suggestion);
  if (item === shown) return;
  shown = item;
  card.innerHTML = item?.html ?? "";
  note.value = item?.note ?? "";
  (item ? card : byId("finished")).focus({ preventScroll: true });
  if (card.getBoundingClientRect().top < 0) card.scrollIntoView({ behavior: "instant" });
}

async function fetchAhead() {
  if (fetching || waiting.length > FETCH_AHEAD) return;
  fetching = true;
  const have = [...waiting, ...done.map((step) => step.item)].map((item) => item.key);
  try {
    const reply = await send(desk.dataset.cards, { json: { kind, disputes, have }, token, offline });
    const held = new Set(waiting.map((item) => item.key));
    waiting.push(...(await reply.json()).filter((item) => !held.has(item.key)));
    if (problem.textContent === offline) complain("");
  } catch (error) {
    if (problem.hidden) complain(error.message);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    fetching = false;
    return fetchAhead();
  }
  fetching = false;
  show();
}

function count(step, by) {
  counter.textContent = Math.max(0, Number(counter.textContent) - by);
  if (step.label) byId("tally").textContent = Number(byId("tally").textContent) + by;
}

/** Requests go one after another, so that an undo never overtakes its answer. */
function save(item, request, onFailure) {
  unsaved += 1;
  saving = saving
    .then(() => send(desk.dataset.answer.replace("KEY", item.key), { ...request, offline }))
    .then(
      () => complain(""),
      (error) => {
        complain(`${desk.dataset.unsaved} ${error.message}`);
        onFailure(error);
        show();
      },
    )
    .finally(() => (unsaved -= 1));
}

function stepBack(step) {
  done.splice(done.indexOf(step), 1);
  waiting.unshift(step.item);
  count(step, -1);
  byId("last").textContent = "";
}

function answer(label) {
  const item = waiting.shift();
  if (!item) return;
  item.note = note.value;
  // A disagreement that is skipped just stays open.
  const step = { item, label, stored: Boolean(label) || !disputes };
  done.push(step);
  done.splice(0, done.length - UNDO_STEPS);
  count(step, 1);
  const name = choices.find((choice) => choice.value === label)?.querySelector("strong").textContent;
  byId("last").textContent = name ? `✓ ${name}` : "";
  if (step.stored) {
    save(item, { method: "PUT", json: { label, note: item.note } }, (error) => {
      const moot = ["not_found", "already_settled"].includes(error.code);
      if (!moot && done.includes(step)) stepBack(step);
    });
  }
  fetchAhead();
  show();
}

function undo() {
  const step = done.at(-1);
  if (!step) return;
  stepBack(step);
  if (step.stored) save(step.item, { method: "DELETE" }, () => {});
  show();
}

for (const choice of choices) choice.addEventListener("click", () => answer(choice.value));
byId("accept").addEventListener("click", () => answer(shown.suggestion));
byId("skip").addEventListener("click", () => answer(null));
byId("undo").addEventListener("click", undo);

// A key that is held down must not label item after item.
const press = (button) => (event) => event.repeat || button.click();
const buttons = [...choices, byId("skip"), byId("undo")];
const keys = Object.fromEntries(buttons.map((button) => [button.ariaKeyShortcuts, press(button)]));
keys.m = () => note.focus();
keys["?"] = () => byId("guidance").toggleAttribute("open");
onKeys(Object.fromEntries(Object.entries(keys).flatMap(([key, act]) => [[key, act], [key.toUpperCase(), act]])));

document.addEventListener("keydown", (event) => {
  if (event.target === note && ["Enter", "Escape"].includes(event.key)) card.focus();
  else if (event.key === "Enter" && !event.target.closest("a, button, summary, input")) press(byId("accept"))(event);
});
window.addEventListener("beforeunload", (event) => {
  if (unsaved) event.preventDefault();
});

fetchAhead();
