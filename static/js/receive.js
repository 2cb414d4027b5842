// Takes a story from the tab in which the bookmarklet was clicked.

const form = document.querySelector("#received");
const link = URL.parse(decodeURIComponent(location.hash.slice(1)));
form.elements.link.value = link ?? "";

addEventListener("message", ({ source, origin, data }) => {
  // A page may only speak for its own site, or it could put words in another outlet's mouth.
  if (source !== opener || origin !== link?.origin || typeof data !== "string") return;
  form.elements.html.value = data;
  document.querySelector("#not-sent").hidden = true;
  document.querySelector("#sent").hidden = false;
});
opener?.postMessage("ready", "*");
