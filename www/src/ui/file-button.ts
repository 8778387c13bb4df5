import { html, type TemplateResult } from "lit";

/** A button that asks for one file. */
export function fileButton(
  label: string,
  accept: string,
  onFile: (file: File) => void,
): TemplateResult {
  const ask = (event: Event): void =>
    ((event.currentTarget as HTMLElement).nextElementSibling as HTMLInputElement).click();
  const chosen = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    // Without this, choosing the same file again after mending it would do nothing.
    input.value = "";
    if (file) onFile(file);
  };
  return html`<button type="button" @click=${ask}>${label}</button>
    <input type="file" hidden accept=${accept} @change=${chosen} />`;
}
