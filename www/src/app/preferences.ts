/** Choices kept between visits. Without storage they last for this visit, which is no loss. */

type Preference = "lang" | "theme";

const remembered = new Map<Preference, string>();

export function preference(name: Preference): string | null {
  try {
    return remembered.get(name) ?? localStorage.getItem(`ladderlab.${name}`);
  } catch {
    return null;
  }
}

export function prefer(name: Preference, value: string): void {
  remembered.set(name, value);
  try {
    localStorage.setItem(`ladderlab.${name}`, value);
  } catch {
    // `remembered` has it.
  }
}
