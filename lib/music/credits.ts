import { nameKey, uniqueNames } from "./names";

const GUEST_MARK = /\s[([]?(?:feat\.?|ft\.?|featuring)\s/i;
/** What music servers and taggers put between equal artists. "AC/DC" has no spaces. */
const LIST_MARK = /\s[•·/]\s/;
const JOINT_MARK = /[,;]\s|\s(?:&|and|x|with|vs\.?|\+|\/)\s/i;

/** The main artist, then the others. "Earth, Wind & Fire" is one act, so only guests are split at commas and "&". */
export function splitCredit(credit: string): string[] {
  if (!GUEST_MARK.test(credit) && !LIST_MARK.test(credit)) return [credit.trim()];
  const [main = credit, ...guests] = credit.trim().split(GUEST_MARK);
  const names = [main, ...guests.flatMap((guest) => splitGuests(guest.replace(/[)\]]$/, "")))];
  return uniqueNames(names.flatMap((name) => name.split(LIST_MARK)).map((name) => name.trim()));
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

/** What comes before any "and" or comma. It need not be anyone's whole name. */
export function leadingName(credit: string): string {
  return credit.split(JOINT_MARK, 1)[0] || credit;
}
