/** The export's files, from its folder. */
declare const SITE: { version: string; lasting: string[]; changing: string[] };
