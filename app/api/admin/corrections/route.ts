import { admin } from "@/lib/server/admin/access";
import { route } from "@/lib/server/http/route";
import { readCorrections } from "@/lib/store/admin/corrections";

export const GET = route(
  {
    id: "exportCorrections",
    summary: "Every correction, one on each line",
    access: admin,
    sends: ["application/jsonl"],
  },
  async ({ app }) => {
    const lines = (await readCorrections(app.database)).map((correction) => `${JSON.stringify(correction)}\n`);
    return new Response(lines.join(""), {
      headers: {
        "Content-Type": "application/jsonl; charset=utf-8",
        "Content-Disposition": 'attachment; filename="corrections.jsonl"',
      },
    });
  },
);
