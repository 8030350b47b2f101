/** A fault of the file and not of the program. The message is meant for whoever gave the file. */
export class UnreadableFile extends Error {
  override readonly name = "UnreadableFile";

  constructor(
    readonly fault: "too_large" | "encoding" | "damaged" | "archive" | "no_artists" | "no_plays" | "unknown_format",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

export function tooLarge(maxBytes: number): UnreadableFile {
  return new UnreadableFile("too_large", `The file holds more than ${maxBytes / 1e6} MB. Give it in parts.`);
}
