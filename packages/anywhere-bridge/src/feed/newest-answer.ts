/** For slow reads of one value, which can overtake each other: an answer is used unless a newer one has been. */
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
