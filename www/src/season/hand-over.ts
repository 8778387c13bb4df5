/** Lets another view hand a match log to the seasons view, without loading that view. */

let waiting: File | undefined;

export function handOver(log: File): void {
  waiting = log;
}

export function takeHandedOver(): File | undefined {
  const log = waiting;
  waiting = undefined;
  return log;
}
