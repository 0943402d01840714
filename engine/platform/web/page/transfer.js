/** Files that the player keeps. */

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * @param {string} accept An ending.
 * @param {(name: string, text: string) => void} chosen
 */
export function choose(accept, chosen) {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, hidden: true });
  document.body.append(input); // Safari forgets one that is not in the page.
  input.oncancel = () => input.remove();
  input.onchange = async () => {
    input.remove();
    for (const file of input.files ?? []) chosen(file.name, await file.text());
  };
  input.click();
}

/**
 * Hands the player a link to this page, and returns what to tell them.
 * @param {string} query
 */
export function sendLink(query) {
  const url = new URL(`?${query}`, location.href).href;
  const showIt = () => prompt("Copy this link:", url); // Without HTTPS there is no other way.
  if (navigator.share) {
    navigator.share({ url }).catch((error) => error.name === "AbortError" || showIt());
  } else if (navigator.clipboard) {
    navigator.clipboard.writeText(url).catch(showIt);
    return "The link is on your clipboard.";
  } else {
    showIt();
  }
  return "";
}
