/** A fault of the file and not of the program. The message is meant for whoever gave the file. */
export class UnreadableFile extends Error {
  override readonly name = "UnreadableFile";

  constructor(
    readonly fault: "too_large" | "encoding" | "damaged" | "unknown_format",
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
