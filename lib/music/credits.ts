import { nameKey, uniqueNames } from "./names";

const GUEST_MARK = /\s[([]?(?:feat\.?|ft\.?|featuring)\s/i;
const JOINT_MARK = /[,;]\s|\s(?:&|and|x|with|vs\.?|\+|\/)\s/i;

/** The main credit, then its guests. "Earth, Wind & Fire" is one act, so the main credit is never split. */
export function splitCredit(credit: string): string[] {
  if (!GUEST_MARK.test(credit)) return [credit.trim()];
  const [main = credit, ...guests] = credit.split(GUEST_MARK);
  return uniqueNames([main.trim(), ...guests.flatMap((guest) => splitGuests(guest.replace(/[)\]]$/, "")))]);
}

export function splitGuests(guests: string): string[] {
  return guests
    .split(/,\s|\s(?:&|and)\s(?!the\s)/i)
    .map((name) => name.trim())
    .filter(Boolean);
}

/** Keys of everyone who may be behind these credits: "Nas & Damian Marley" counts as Nas too. */
export function creditedKeys(credits: readonly string[]): Set<string> {
  const keys = new Set<string>();
  for (const credit of credits) {
    keys.add(nameKey(credit));
    if (JOINT_MARK.test(credit)) for (const member of credit.split(JOINT_MARK)) keys.add(nameKey(member));
  }
  return keys;
}
