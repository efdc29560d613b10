import { CV_EXTENSIONS, type Cv, MAX_CV_BYTES } from "@pats/import/cv";
import { useMutation } from "@tanstack/react-query";
import { FileUp, LoaderCircle } from "lucide-react";
import type { ReactNode } from "react";
import { client, messageOf } from "../api/client.ts";
import { Empty } from "../ui/empty.tsx";
import { Notice } from "../ui/notice.tsx";

const LIMIT = `${MAX_CV_BYTES / 2 ** 20} MB`;

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}

export function CvUpload({ onRead }: { onRead: (cv: Cv) => void }): ReactNode {
  const reading = useMutation({
    mutationFn: async (file: File): Promise<Cv | { tooLarge: string }> =>
      file.size > MAX_CV_BYTES
        ? { tooLarge: file.name }
        : client.admin.notes.readCv.mutate({ name: file.name, base64: await base64Of(file) }),
    meta: { keepsCache: true },
    onSuccess: (result) => "jobs" in result && onRead(result),
  });
  return (
    <>
      <div className="drop" aria-busy={reading.isPending}>
        <Empty
          icon={reading.isPending ? LoaderCircle : FileUp}
          tone="good"
          title={reading.isPending ? "Reading your CV" : "Choose your CV, or drop it here"}
        >
          PDF, Word (.docx), LinkedIn's data export, JSON Resume, Markdown or text, up to {LIMIT}. It is read on this
          server, and sent nowhere.
        </Empty>
        <input
          type="file"
          aria-label="Your CV"
          accept={CV_EXTENSIONS.join(",")}
          onChange={({ target }) => {
            const [file] = target.files ?? [];
            if (file) reading.mutate(file, { onSettled: () => (target.value = "") });
          }}
        />
      </div>
      {reading.error && <Notice tone="bad" title={messageOf(reading.error)} />}
      {reading.data && "tooLarge" in reading.data && (
        <Notice
          tone="bad"
          title={`${reading.data.tooLarge} is over the limit of ${LIMIT}. Save it without pictures, and try again.`}
        />
      )}
    </>
  );
}
