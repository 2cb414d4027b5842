// Picks a period in the chart, by dragging or with the arrow keys.
// The chart is replaced while a history fills in, so these listeners are on the document.

let anchor = null;
let head = null;
let dragging = false;

const chartOf = (event) => event.target.closest?.("#chart svg");
const barsOf = (chart) => [...chart.querySelectorAll("g")];
const clamp = (chart, index) => Math.max(0, Math.min(index, barsOf(chart).length - 1));
const picked = (chart) => barsOf(chart).slice(Math.min(anchor, head), Math.max(anchor, head) + 1);

function barAt(chart, event) {
  const box = chart.getBoundingClientRect();
  return clamp(chart, Math.floor(((event.clientX - box.left) / box.width) * barsOf(chart).length));
}

function pick(chart, from, to) {
  [anchor, head] = [from, to];
  const bars = from === null ? [] : picked(chart);
  for (const bar of barsOf(chart)) bar.classList.toggle("picked", bars.includes(bar));
  const period = bars.length > 1 ? `${bars[0].dataset.since} – ${bars.at(-1).dataset.until}` : null;
  document.querySelector("#chart output").value = period ?? bars[0]?.querySelector("title").textContent ?? "";
}

function open(chart) {
  const bars = picked(chart);
  const address = new URL(chart.dataset.url, location);
  address.searchParams.set("since", bars[0].dataset.since);
  address.searchParams.set("until", bars.at(-1).dataset.until);
  location.assign(address);
}

const listeners = {
  pointerdown(chart, event) {
    if (event.button !== 0) return;
    dragging = true;
    chart.setPointerCapture(event.pointerId);
    pick(chart, barAt(chart, event), barAt(chart, event));
  },
  pointermove(chart, event) {
    if (dragging) pick(chart, anchor, barAt(chart, event));
  },
  pointerup(chart) {
    if (dragging) open(chart);
    dragging = false;
  },
  pointercancel(chart) {
    dragging = false;
    pick(chart, null, null);
  },
  keydown(chart, event) {
    const last = barsOf(chart).length - 1;
    const moves = { ArrowLeft: (head ?? last + 1) - 1, ArrowRight: (head ?? -1) + 1, Home: 0, End: last };
    if (event.key === "Escape") listeners.pointercancel(chart);
    if (event.key === "Enter" && head !== null) open(chart);
    if (!Object.hasOwn(moves, event.key) || event.altKey || event.metaKey) return;
    event.preventDefault();
    const to = clamp(chart, moves[event.key]);
    pick(chart, event.shiftKey ? (anchor ?? to) : to, to);
  },
};

for (const [type, listener] of Object.entries(listeners)) {
  document.addEventListener(type, (event) => chartOf(event) && listener(chartOf(event), event));
}
