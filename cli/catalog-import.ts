import progress from "cli-progress";
import { Command, InvalidArgumentError } from "commander";
import { FIELDS, type NamedColumns } from "@/lib/formats/tracks/fields";
import type { Fault } from "@/lib/formats/tracks/track-file";
import type { FileReport, ImportReport } from "@/lib/server/catalog-import";
import { readSettings } from "@/lib/server/settings";
import { harmless } from "./harmless";

type Options = { column?: NamedColumns; encoding?: string };

const NUMBER = new Intl.NumberFormat("en");

export function catalogCommand(): Command {
  const importing = new Command("import")
    .description("add the tracks of CSV or TSV files, gzipped or not")
    .argument("<file...>", "files with a header row and at least a title and an artist column")
    .option("--column <field=header>", `name a column; repeatable. Fields: ${FIELDS.join(", ")}`, withColumn)
    .option("--encoding <name>", "the files' encoding if not UTF-8, such as windows-1252", knownEncoding)
    .action(importFiles);
  return new Command("catalog").description("manage the catalogue").addCommand(importing);
}

async function importFiles(paths: string[], { column, encoding }: Options): Promise<void> {
  // Loaded here, so that the other commands start without it.
  const { importCatalog } = await import("@/lib/server/catalog-import");
  const settings = readSettings();
  const bar = new progress.SingleBar(
    { format: "{bar} {percentage}% {step}", barsize: 30, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
  bar.start(1, 0, { step: "" });
  const onProgress = (step: string, share: number): void => bar.update(share, { step });
  const report = await importCatalog(settings, paths, { columns: column, encoding, onProgress }).finally(() =>
    bar.stop(),
  );
  console.log(harmless(formatReport(report)));
}

function withColumn(pair: string, named: NamedColumns = {}): NamedColumns {
  const [, name, header] = /^([^=]+)=(.*\S.*)$/.exec(pair) ?? [];
  const field = FIELDS.find((known) => known === name?.trim().toLowerCase());
  if (!field) throw new InvalidArgumentError(`Write FIELD=HEADER, where FIELD is one of ${FIELDS.join(", ")}.`);
  return { ...named, [field]: header };
}

function knownEncoding(name: string): string {
  try {
    return new TextDecoder(name).encoding;
  } catch {
    throw new InvalidArgumentError("No encoding has that name. Try windows-1252, utf-16le or shift_jis.");
  }
}

function formatReport({ files, added, merged, skipped, updated }: ImportReport): string {
  const totals = `${NUMBER.format(added)} added, ${NUMBER.format(merged)} merged, ${NUMBER.format(skipped)} skipped.`;
  const outcome = [
    ...(updated > 0 ? [`${counted(updated, "track")} already in the catalogue gained details.`] : []),
    ...(added + updated === 0 ? ["The catalogue had all of this already."] : []),
  ];
  return [...files.flatMap(fileLines), totals, ...outcome].join("\n");
}

function fileLines({ path, rows, skipped, unread }: FileReport): string[] {
  const where = ({ reason, row, value }: Fault): string => `${reason} (first in row ${row}: ${value})`;
  return [
    `${path}: ${counted(rows, "row")}`,
    ...skipped.map((fault) => `  ${counted(fault.count, "row")} skipped: ${where(fault)}`),
    ...unread.map((fault) => `  ${counted(fault.count, "value")} left unknown: ${where(fault)}`),
  ];
}

function counted(count: number, noun: string): string {
  return `${NUMBER.format(count)} ${noun}${count === 1 ? "" : "s"}`;
}
