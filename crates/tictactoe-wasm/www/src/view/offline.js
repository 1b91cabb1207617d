// The page's side of the service worker. A new build waits until the reader asks for it, and then
// every tab reloads, so that no page ever runs on another build's files.

// It is missing on an insecure address, and refused where storage is blocked.
const workers = /** @type {ServiceWorkerContainer | undefined} */ (navigator.serviceWorker);

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {() => void} onUpdate */
export async function workOffline(onUpdate) {
  let isInstalled = Boolean(workers?.controller);
  workers?.addEventListener("controllerchange", () => {
    if (isInstalled) location.reload();
    isInstalled = true;
  });
  registration = await workers?.register("service-worker.js").catch(() => undefined);

  const offer = () => isInstalled && registration?.waiting && onUpdate();
  const watch = () => registration?.installing?.addEventListener("statechange", offer);
  registration?.addEventListener("updatefound", watch);
  watch();
  offer();
}

let isMasterKept = false;

/** On a first visit, the engine may load before there is a service worker to keep it. */
export function keepMaster() {
  if (!isMasterKept) workers?.ready.then(({ active }) => active?.postMessage("keep master"));
  isMasterKept = true;
}

/** Reloads, into the new build if one is waiting. */
export function reload() {
  if (workers?.controller && registration?.waiting) registration.waiting.postMessage("take over");
  else location.reload();
}
