/** A request whose failure is an error with the server's own sentence, or else `offline`. */
export async function send(url, { method = "POST", json, body, token, offline }) {
  const headers = { Accept: "application/json" };
  if (token) headers["X-CSRFToken"] = token;
  if (json) headers["Content-Type"] = "application/json";
  const reply = await fetch(url, { method, headers, body: json ? JSON.stringify(json) : body }).catch(() => null);
  if (reply?.ok) return reply;
  const problem = await reply?.json().catch(() => null);
  throw Object.assign(new Error(problem?.error ?? offline), { code: problem?.code });
}
