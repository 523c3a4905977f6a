/** Slow reads of one value can finish in any order. This drops an answer if that of a later read has been used. */
export function newestAnswer<T>(): (read: Promise<T>, use: (answer: T) => void) => Promise<void> {
  let begun = 0;
  let used = 0;
  return async (read, use) => {
    const number = ++begun;
    const answer = await read;
    if (number < used) return;
    used = number;
    use(answer);
  };
}
