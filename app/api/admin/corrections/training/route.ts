import { emptyMemory, step } from "@/lib/memory/memory";
import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { readCorrections } from "@/lib/store/admin/corrections";

export const GET = route(
  {
    id: "exportTrainingMessages",
    summary: "Every correction as a training message for the local reader",
    access: admin,
    sends: ["text/plain"],
  },
  async ({ app }) => {
    const { reader } = await app.deps();
    const lines = ["# Entities corrected by an admin. Acts and other phrases are the reader's own, so check them."];
    for (const { text, entities, shown } of await readCorrections(app.database))
      lines.push(await reader.teach(text, step(emptyMemory(), { type: "turn", query: null, tracks: shown }), entities));
    return new Response(`${lines.join("\n")}\n`, {
      headers: {
        "Content-Type": "text/plain; charset=utf-8",
        "Content-Disposition": 'attachment; filename="corrections.txt"',
      },
    });
  },
);
