import { onKeys } from "./keys.js";

onKeys({ "/": () => document.querySelector("#query")?.focus() });
