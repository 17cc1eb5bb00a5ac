// Requests to the server, and what the marker is told of them.
const pageName = `${location.port} ${crypto.randomUUID()}`;

// In the shared store, so that once a restarted server's address is opened, older pages work again.
localStorage.setItem("marking token", given.token);

function address(path) {
  const url = new URL(path, location.href);
  url.searchParams.set("token", localStorage.getItem("marking token") ?? given.token);
  return url;
}

// Gives the server's reply. Any failure is a reply too, with the reason in `refused`.
async function ask(action, details = {}, options = { signal: AbortSignal.timeout(30_000) }) {
  const { queue, language, words } = given;
  const chosen = valuesOf($$("#options [name]"));
  const request = { page: pageName, queue, language, marker: $("#marker").value.trim(), ...chosen, ...details };
  try {
    const response = await fetch(address(`api/${action}`), { method: "POST", body: JSON.stringify(request), ...options });
    if (response.ok || response.status === 409) return await response.json();
    return { refused: response.status === 403 ? words.restarted : words.broken, isUnheard: true };
  } catch {
    return { refused: words.offline, isUnheard: true };
  }
}

// Both take HTML, which the server made.
function tell(state, html = given.words[state] ?? "") {
  $("#status").className = state;
  $("#status").innerHTML = html;
}

function warn(html, place = $("#problem")) {
  place.hidden = !html;
  place.innerHTML = html ?? "";
}
