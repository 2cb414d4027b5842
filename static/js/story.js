// The reading view: the slider, and moving between facts.

import { onKeys } from "./keys.js";

const slider = document.querySelector("#amount");
const count = document.querySelector("output[for=amount]");
const facts = [...document.querySelectorAll(".facts > li")];
const sentenceOf = (fact) => document.getElementById(fact.dataset.sentence);

function showAmount() {
  count.value = slider.value;
  facts.forEach((fact, rank) => {
    fact.hidden = rank >= slider.valueAsNumber;
    sentenceOf(fact).role = fact.hidden ? null : "mark";
  });
}

function changeAmount(by) {
  slider.stepUp(by);
  showAmount();
}

function move(by) {
  const shown = facts.filter((fact) => !fact.hidden);
  const at = shown.findIndex((fact) => fact.ariaCurrent);
  const next = shown.at(at < 0 ? Math.min(by, 0) : (at + by) % shown.length);
  if (!next) return;
  next.scrollIntoView({ block: "nearest", behavior: "instant" });
  sentenceOf(next).focus({ preventScroll: true });
  sentenceOf(next).scrollIntoView({ block: "center" });
}

slider.addEventListener("input", showAmount);
document.querySelector(".reading").addEventListener("focusin", ({ target }) => {
  for (const fact of facts) fact.ariaCurrent = sentenceOf(fact) === target ? "true" : null;
});
onKeys({
  j: () => move(1),
  k: () => move(-1),
  "+": () => changeAmount(1),
  "=": () => changeAmount(1),
  "-": () => changeAmount(-1),
});
