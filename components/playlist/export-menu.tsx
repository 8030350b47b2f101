import { Braces, Download, FileMusic, FileSpreadsheet, FileText, Link, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { download, messageOf } from "@/components/api/client";
import { Button } from "@/components/ui/button";
import { Menu, MenuItem } from "@/components/ui/menu";
import { type PlaylistFormat, playlistFormatSchema } from "@/lib/contracts/playlist";

const FORMATS: Record<PlaylistFormat, { name: string; use: string; icon: LucideIcon }> = {
  csv: { name: "CSV", use: "for transfer services", icon: FileSpreadsheet },
  m3u: { name: "M3U", use: "of web links, with no audio", icon: Link },
  jspf: { name: "JSPF", use: "as JSON", icon: Braces },
  listenbrainz: { name: "ListenBrainz", use: "file of the tracks it knows", icon: FileMusic },
  txt: { name: "Text", use: "to paste anywhere", icon: FileText },
};

/** `path` is the resource whose `/export` has the file. */
export function ExportMenu({ path }: { path: string }): ReactNode {
  const save = (format: PlaylistFormat): void =>
    void download(`${path}/export?format=${format}`).catch((error: unknown) =>
      toast.error(`The export failed. ${messageOf(error)}`),
    );
  const trigger = (
    <Button tone="outline" size="small">
      <Download /> Export
    </Button>
  );
  return (
    <Menu trigger={trigger}>
      {playlistFormatSchema.options.map((format) => (
        <MenuItem key={format} icon={FORMATS[format].icon} onSelect={() => save(format)}>
          <span>
            <span className="font-semibold">{FORMATS[format].name}</span> {FORMATS[format].use}
          </span>
        </MenuItem>
      ))}
    </Menu>
  );
}
