// Keeps a page up to date. Every page and form also works without this script.
"use strict";

const EVERY = 2000;
const main = document.getElementById("main");

// The content security policy forbids style attributes, so the timeline's sizes come as data.
function applySizes() {
  for (const element of document.querySelectorAll("[data-style]")) {
    element.style.cssText = element.dataset.style;
  }
}

// An open sheet shows what its decision is bound to, so it is never replaced.
const openSheet = (element) => element.querySelector(":popover-open");
const warn = (sheet) => sheet.querySelector(".overtaken").removeAttribute("hidden");

// An unchanged item keeps its element, and so its focus and whatever was unfolded or typed.
function mergeItems(list, fresh) {
  const wanted = new Map([...fresh.children].map((item) => [item.dataset.key, item]));
  let isCurrent = true;
  for (const item of [...list.children]) {
    const next = wanted.get(item.dataset.key);
    if (next && next.dataset.version === item.dataset.version) {
      const ages = next.querySelectorAll(".age");
      item.querySelectorAll(".age").forEach((age, at) => (age.textContent = ages[at].textContent));
    } else if (openSheet(item)) {
      warn(openSheet(item));
      isCurrent = false;
    } else {
      item.remove();
      continue;
    }
    if (next) wanted.set(item.dataset.key, item);
  }
  let following = null;
  for (const item of [...wanted.values()].reverse()) {
    if (item.parentNode !== list) list.insertBefore(item, following);
    following = item;
  }
  return isCurrent;
}

const served = new WeakMap();

function replace(region, fresh) {
  if (served.get(region) === fresh.innerHTML) return true;
  if (openSheet(region)) return false;
  const focused = region.contains(document.activeElement) && document.activeElement.href;
  served.set(region, fresh.innerHTML);
  region.replaceChildren(...fresh.childNodes);
  [...region.querySelectorAll("a")].find((link) => link.href === focused)?.focus();
  return true;
}

async function update() {
  const headers = { "X-Shown-Version": main.dataset.version };
  const response = await fetch(location.href, { headers, signal: AbortSignal.timeout(20000) });
  if (response.status === 204) return;
  // The item that this page is about no longer waits.
  if (response.status === 404) return openSheet(main) ? warn(openSheet(main)) : location.reload();
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const merged = [...document.querySelectorAll("[data-live]")].map((region) =>
    (region.dataset.live === "items" ? mergeItems : replace)(region, page.getElementById(region.id)),
  );
  if (merged.every(Boolean)) main.dataset.version = page.getElementById("main").dataset.version;
  document.title = page.title;
  applySizes();
}

async function keepUpdating() {
  for (;;) {
    await new Promise((resolve) => {
      setTimeout(resolve, document.hidden ? 10 * EVERY : EVERY);
      document.onvisibilitychange = resolve;
    });
    const failed = await update().then(() => false, () => true);
    document.getElementById("offline").hidden = !failed;
  }
}

// A double click must not send a decision twice, and a long check should say that it has begun.
document.addEventListener("submit", ({ target, submitter }) => {
  if (target.method !== "post" || !submitter) return;
  submitter.disabled = true;
  submitter.dataset.idle = submitter.textContent;
  if (submitter.dataset.busy) submitter.textContent = submitter.dataset.busy;
});
window.addEventListener("pageshow", () => {
  for (const button of document.querySelectorAll("[data-idle]")) {
    button.disabled = false;
    if (button.dataset.busy) button.textContent = button.dataset.idle;
  }
});

for (const region of document.querySelectorAll("[data-live]")) served.set(region, region.innerHTML);
applySizes();
if (main?.dataset.version) keepUpdating();
