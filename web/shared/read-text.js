// The one place where a file's bytes become text in the browser.

const MOST_MEGABYTES = 64;

/**
 * A scene file's text: UTF-8, or UTF-16 with the mark that editors put before it. `Blob.text` would
 * ignore that mark.
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export async function readText(file) {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(`a scene may be at most ${MOST_MEGABYTES} MB`);
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error("it cannot be read"));
    reader.readAsText(file, "utf-8");
  });
  const text = String(reader.result);
  // Bytes that are no text come out as the first of these, and UTF-16 without its mark is full of the second.
  if (/[\uFFFD\0]/.test(text)) throw new Error("this is not UTF-8 text, nor UTF-16 with a byte order mark; save it as UTF-8");
  return text;
}
