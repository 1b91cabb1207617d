// Not a module: it runs before the first paint, so that the system's theme never flashes.
try {
  const { theme } = JSON.parse(localStorage["tictactoe:preferences"]);
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // The store deals with missing, damaged and blocked data once the modules load.
}
