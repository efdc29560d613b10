import { SiteError } from "@pats/core/site/error";
import type { Cv } from "./cv.ts";
import { docx } from "./readers/docx.ts";
import { jsonResume } from "./readers/json-resume.ts";
import { linkedIn } from "./readers/linkedin.ts";
import { markdown } from "./readers/markdown.ts";
import { pdf } from "./readers/pdf.ts";
import { plainText } from "./readers/plain-text.ts";
import { type CvFile, damaged, opensWith, type Reader } from "./readers/reader.ts";
import { withholdPrivate } from "./structure/privacy.ts";

/** The first that accepts a file reads it. */
const READERS: readonly Reader[] = [pdf, docx, linkedIn, jsonResume, markdown, plainText];

/** Word keeps both its old documents and its encrypted ones in this container. */
const OFFICE_CONTAINER = "\xD0\xCF\x11\xE0";

function refuse(file: CvFile): SiteError {
  const { name, bytes } = file;
  if (opensWith(file, OFFICE_CONTAINER)) {
    return Buffer.from(bytes).includes("EncryptedPackage", 0, "utf16le")
      ? new SiteError(`${name} is encrypted. Save a copy without a password, and import that.`)
      : new SiteError(`${name} is in Word's old .doc format. Save it as .docx or PDF, and import that.`);
  }
  if (/\.(?:png|jpe?g|heic|tiff?|webp)$/i.test(name))
    return new SiteError(`${name} is a picture. Import the document that it was made from.`);
  if (/\.(?:pdf|docx)$/i.test(name)) return damaged(file);
  if (/\.zip$/i.test(name))
    return new SiteError(`${name} is not LinkedIn's data export: it has no Profile.csv or Positions.csv.`);
  return new SiteError(
    `${name} is in a format that cannot be read. Use PDF, DOCX, JSON Resume, LinkedIn's data export, Markdown or plain text.`,
  );
}

/** Reads a CV in this process, however long that takes. */
export async function parseCv(file: CvFile): Promise<Cv> {
  if (file.bytes.length === 0) throw new SiteError(`${file.name} is empty.`);
  if (opensWith(file, "{\\rtf"))
    throw new SiteError(`${file.name} is rich text. Save it as .docx or PDF, and import that.`);
  const reader = READERS.find(({ accepts }) => accepts(file));
  if (!reader) throw refuse(file);
  const cv = withholdPrivate(await reader.read(file));
  if ([cv.summary, cv.jobs, cv.education, cv.sections, cv.doubts].every(({ length }) => length === 0)) {
    throw new SiteError(`No jobs, education or skills were found in ${file.name}. Check that it is the CV.`);
  }
  return cv;
}
