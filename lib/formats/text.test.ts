import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { type Bytes, type TextOptions, withText } from "./text";

const textOf = (bytes: Bytes, options: TextOptions = {}) =>
  withText(bytes, options, async (text) => (await Readable.from(text).toArray()).join(""));
const byteByByte = (bytes: Buffer) => Readable.from([...bytes].map((byte) => Buffer.from([byte])));

test("gives the same text however the bytes are packed or cut", async () => {
  const bytes = Buffer.from("\ufeffBjörk, Кино");
  for (const source of [bytes, gzipSync(bytes), byteByByte(bytes), byteByByte(gzipSync(bytes))]) {
    expect(await textOf(source)).toBe("Björk, Кино");
  }
});

test.each([
  ["Björk’s Jóga", Buffer.from("Bj\xf6rk\x92s J\xf3ga", "latin1")],
  ["Björk’s Jóga", Buffer.from("\ufeffBjörk’s Jóga", "utf16le")],
  ["Björk’s Jóga", Buffer.from("\ufeffBjörk’s Jóga", "utf16le").swap16()],
  ["Кино,Группа крови", Buffer.from("cae8edee2cc3f0f3efefe020eaf0eee2e8", "hex")],
  [`${"Low,Words\n".repeat(200_000)}MØ`, Buffer.from(`${"Low,Words\n".repeat(200_000)}MØ`)],
])("detects the encoding (%#)", async (text, bytes) => {
  expect(await textOf(bytes)).toBe(text);
});

test("reads a named encoding, and refuses a file that is not in it", async () => {
  const bytes = Buffer.from("Dvo\xf8\xe1k", "latin1");
  expect(await textOf(bytes, { encoding: "windows-1250" })).toBe("Dvořák");
  await expect(textOf(bytes, { encoding: "utf-8" })).rejects.toMatchObject({ fault: "encoding" });
});

test("limits the unpacked size", async () => {
  const packed = gzipSync(Buffer.alloc(3e6, " "));
  await expect(textOf(packed, { maxBytes: 1e6 })).rejects.toThrow("more than 1 MB");
});

test("names a cut-off gzip file and a zip archive", async () => {
  await expect(textOf(gzipSync("some text").subarray(0, 14))).rejects.toThrow("cut off");
  await expect(textOf(Buffer.from("PK\x03\x04rest"))).rejects.toThrow("zip archive");
});

test("names a tar archive, gzipped or not", async () => {
  const tar = Buffer.from(`${"Takeout/watch-history.json".padEnd(257, "\0")}ustar`.padEnd(1024, "\0"));
  for (const bytes of [tar, gzipSync(tar)]) await expect(textOf(bytes)).rejects.toThrow("tar archive");
});

test("passes on a failure of the source", async () => {
  async function* broken() {
    yield gzipSync("some text").subarray(0, 14);
    throw new Error("connection lost");
  }
  await expect(textOf(broken())).rejects.toThrow("connection lost");
});

test("counts progress in packed bytes", async () => {
  const packed = gzipSync("text ".repeat(1000));
  const seen: number[] = [];
  await textOf(packed, { onProgress: (bytes) => seen.push(bytes) });
  expect(seen.at(-1)).toBe(packed.length);
});

test("lets go of a source that was not read to its end", async () => {
  const source = Readable.from(Array(50).fill(Buffer.alloc(1e5, "text ")));
  await withText(source, {}, (text) => text[Symbol.asyncIterator]().next());
  expect(source.destroyed).toBe(true);
});
