import { Upload } from "lucide-react";
import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { messageOf } from "@/components/api/client";
import { type ImportProgress, importFile } from "@/components/api/me";
import { Notice } from "@/components/ui/notice";
import { describeImport } from "./import-words";

type Outcome = { failed: boolean; message: string };
type Job = { file: File; key: number; outcome?: Outcome } & ImportProgress;

export function FileDrop(): ReactNode {
  const [jobs, add] = useUploads();
  const [isOver, setIsOver] = useState(false);

  function drag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === "dragover");
    if (event.type === "drop") add([...event.dataTransfer.files]);
  }

  return (
    <div className="grid grid-cols-1 gap-2">
      <label
        onDragOver={drag}
        onDragLeave={drag}
        onDrop={drag}
        className={`relative flex cursor-pointer flex-col items-center gap-2 rounded-xl border border-dashed px-5 py-8 text-center outline-offset-2 hover:border-ink has-focus-visible:outline-2 ${isOver ? "border-accent bg-accent/10" : "border-ink/40 bg-surface"}`}
      >
        <Upload className="size-5 text-accent" />
        <span className="font-semibold">Drop history files here, or choose them</span>
        <span className="text-muted text-sm">
          An export of Spotify, Apple Music, YouTube Music, iTunes, Exportify, Last.fm or ListenBrainz, zipped or not.
          Only artists, songs, counts and a short hash of each play are kept.
        </span>
        <input
          type="file"
          multiple
          className="sr-only"
          onChange={({ target }) => {
            add([...(target.files ?? [])]);
            // Lets the same file be chosen again.
            target.value = "";
          }}
        />
      </label>
      <div aria-live="polite" className="grid grid-cols-1 gap-2">
        {jobs.map((job) => (
          <JobLine key={job.key} job={job} />
        ))}
      </div>
    </div>
  );
}

function JobLine({ job: { file, step, share, outcome } }: { job: Job }): ReactNode {
  return (
    <Notice problem={outcome?.failed}>
      <p className="font-semibold">{file.name}</p>
      {outcome?.message ?? (
        <p className="flex flex-wrap items-center gap-x-3">
          <progress aria-label={`${step} ${file.name}`} value={share} className="w-56 max-w-full accent-accent" />
          {step}…
        </p>
      )}
    </Notice>
  );
}

/** Sends files one at a time, so that a new listener's first file sets the cookie for the rest. */
function useUploads(): [jobs: Job[], add: (files: File[]) => void] {
  const [jobs, setJobs] = useState<Job[]>([]);
  const queue = useRef({ made: 0, last: Promise.resolve() });

  async function send({ file, key }: Job): Promise<void> {
    const update = (change: Partial<Job>): void =>
      setJobs((all) => all.map((job) => (job.key === key ? { ...job, ...change } : job)));
    const outcome = await importFile(file, update).then(
      (imported): Outcome => ({ failed: false, message: describeImport(imported) }),
      (error: unknown): Outcome => ({ failed: true, message: messageOf(error) }),
    );
    update({ outcome });
  }

  function add(files: File[]): void {
    const added = files.map((file): Job => ({ file, key: queue.current.made++, step: "Sending", share: 0 }));
    setJobs((all) => [...all.filter(({ outcome }) => !outcome), ...added]);
    for (const job of added) queue.current.last = queue.current.last.then(() => send(job));
  }

  return [jobs, add];
}
