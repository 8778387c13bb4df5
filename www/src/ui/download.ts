/** Hands the reader a file. */
export function download(name: string, content: Blob | string, type: string = "text/plain"): void {
  // Without a byte-order mark, Excel reads a CSV file in the local code page.
  const mark = type === "text/csv" && /\P{ASCII}/u.test(String(content)) ? "\ufeff" : "";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(
    typeof content === "string" ? new Blob([mark, content], { type }) : content,
  );
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
