/**
 * The cell that a key moves the focus to, by the ARIA grid pattern. Cells count from 0.
 * @type {(event: KeyboardEvent, at: number, size: { columns: number, rows: number }) => number | undefined}
 */
export function focusAfter({ key, ctrlKey, altKey, metaKey }, at, { columns, rows }) {
  const [column, row] = [at % columns, Math.floor(at / columns)];
  const [right, bottom] = [columns - 1, rows - 1];
  /** @type {Record<string, number[]>} */
  const plain = {
    ArrowLeft: [Math.max(column - 1, 0), row],
    ArrowRight: [Math.min(column + 1, right), row],
    ArrowUp: [column, Math.max(row - 1, 0)],
    ArrowDown: [column, Math.min(row + 1, bottom)],
    Home: [0, row],
    End: [right, row],
    PageUp: [column, 0],
    PageDown: [column, bottom],
  };
  /** @type {typeof plain} */
  const withControl = { Home: [0, 0], End: [right, bottom] };
  const next = (ctrlKey ? withControl : plain)[key];
  return next && !altKey && !metaKey ? next[0] + next[1] * columns : undefined;
}

/** The digit that a key press plays, if any. @param {KeyboardEvent} event */
export function digitOf({ key, ctrlKey, altKey, metaKey, repeat }) {
  return /^[1-9]$/.test(key) && !(ctrlKey || altKey || metaKey || repeat) ? key : undefined;
}
