import { vocabulary } from "@/testing/data";
import { messageFiles, readMessages } from "./format";

const given = process.argv.slice(2);
const { lines, faults } = readMessages(given.length > 0 ? given : messageFiles(), vocabulary);
console.log([...faults, `${lines.length} good lines, ${faults.length} faults`].join("\n"));
process.exitCode = faults.length > 0 ? 1 : 0;
