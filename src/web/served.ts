/** Put on the page's root by `quintain serve`. It holds the page's edition. */
export const SERVED_ATTRIBUTE = "data-served";
export const EVENTS_PATH = "events";

export interface ServerNews {
  /** Differs for each page that the server has made. */
  edition: string;
  /** Why the page is behind the files; empty where it is not. */
  notice: string;
}
