export type Attachment = { text: string } | { sheets: unknown[] };
export const ATTACHMENT_BYTE_LIMIT = 1e7;
export async function loadAttachment(bytes: Uint8Array, _file: string): Promise<Attachment> {
  return { text: new TextDecoder().decode(bytes) };
}
