import { mutate } from "swr";
import { type NewToken, newTokenSchema, type OneTimeLink, oneTimeLinkSchema } from "@/lib/contracts/me";
import {
  IMPORT_STREAM,
  type ImportEvent,
  type Imported,
  importEventSchema,
  importedSchema,
  MAX_UPLOAD_MB,
  type TasteEdit,
  TOO_LARGE,
  type UserImport,
} from "@/lib/contracts/taste";
import { ApiError, download, failureOf, request, requestJson } from "./client";

const ME = "/api/me";
export const TASTE_PATH = `${ME}/taste`;
export const TOKENS_PATH = `${ME}/tokens`;

export type ImportProgress = { step: "Sending" | "Reading"; share: number };

/** Makes a change, then reloads what shows it. */
export async function changing<Reply>(path: string, change: Promise<Reply>): Promise<Reply> {
  const reply = await change;
  await mutate(path);
  return reply;
}

export async function editTaste(edit: TasteEdit): Promise<void> {
  await changing(TASTE_PATH, request(TASTE_PATH, { method: "PATCH", json: edit }));
}

export async function importFile(file: File, onProgress: (progress: ImportProgress) => void): Promise<Imported> {
  if (file.size > MAX_UPLOAD_MB * 1e6) throw new Error(TOO_LARGE);
  const path = `${ME}/history?name=${encodeURIComponent(file.name)}`;
  const ending = lastEventIn(await changing(TASTE_PATH, upload(path, file, onProgress)));
  if (ending && "imported" in ending) return ending.imported;
  throw new Error(
    ending && "error" in ending ? ending.error.message : "The answer broke off. Reload to see your imports.",
  );
}

export function importUser(who: UserImport): Promise<Imported> {
  return changing(TASTE_PATH, requestJson(`${ME}/history/user`, importedSchema, { method: "POST", json: who }));
}

export async function removeImport(id: string): Promise<void> {
  await changing(TASTE_PATH, request(`${ME}/history/${id}`, { method: "DELETE" }));
}

export function createToken(name: string): Promise<NewToken> {
  return changing(TOKENS_PATH, requestJson(TOKENS_PATH, newTokenSchema, { method: "POST", json: { name } }));
}

export async function revokeToken(id: string): Promise<void> {
  await changing(TOKENS_PATH, request(`${TOKENS_PATH}/${id}`, { method: "DELETE" }));
}

export function createTransfer(): Promise<OneTimeLink> {
  return requestJson(`${ME}/transfer`, oneTimeLinkSchema, { method: "POST" });
}

/** Like `deleteEverything`, it ends in a fresh page, since all that this one holds is another listener's. */
export async function claimTransfer(code: string): Promise<void> {
  await request(`${ME}/transfer/claim`, { method: "POST", json: { code } });
  location.replace("/taste");
}

export async function acceptInvitation(code: string): Promise<void> {
  await request(`${ME}/invitation`, { method: "POST", json: { code } });
  location.replace("/");
}

export function downloadEverything(): Promise<void> {
  return download(`${ME}/export`);
}

export async function deleteEverything(): Promise<void> {
  await request(ME, { method: "DELETE" });
  location.replace("/");
}

/** By XMLHttpRequest, since `fetch` does not say how far an upload has come. */
function upload(path: string, file: File, onProgress: (progress: ImportProgress) => void): Promise<string> {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.upload.onprogress = ({ loaded, total }) => onProgress({ step: "Sending", share: loaded / total });
    call.onprogress = () => {
      const event = call.status === 200 ? lastEventIn(call.responseText) : null;
      if (event && "progress" in event) onProgress({ step: "Reading", share: event.progress });
    };
    call.onerror = () =>
      reject(new ApiError("It could not be sent. Check that it is a file, and that BeatDebate is running.", null));
    call.onload = () => {
      const isJson = call.getResponseHeader("Content-Type")?.startsWith("application/json");
      if (call.status === 200) resolve(call.responseText);
      else reject(failureOf(call.status, isJson ? JSON.parse(call.responseText) : null));
    };
    call.open("POST", path);
    call.setRequestHeader("Accept", IMPORT_STREAM);
    call.send(file);
  });
}

/** What follows the last line break is not whole yet. */
function lastEventIn(stream: string): ImportEvent | null {
  const line = stream.split("\n").at(-2);
  return line ? importEventSchema.parse(JSON.parse(line)) : null;
}
