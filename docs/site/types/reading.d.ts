declare const MiniSearch: typeof import("minisearch").default;

/** A passage, a name or a cause, from tools/website/search.py. */
interface Entry {
  kind: "page" | "section" | "name" | "cause";
  address: string;
  heading: string;
  place: string;
  text: string;
  defines: string;
  folded: string;
}

interface Found {
  entry: Entry;
  terms: string[];
  /** The query names it, or is its error message. */
  isSure?: boolean;
}

interface Paddleball {
  searchIndex: Entry[];
  /** From tools/website/causes.py, in the order of their entries. */
  causeRules: {
    pattern: string;
    example: string;
    sentence: string;
    names: string[];
    needs_code: boolean;
  }[];
  likelyCauses(query: string): Entry[];
  wording: {
    token: RegExp;
    stem(word: string): string;
    words(text: string): string[];
    indexed(text: string, field?: string): string[];
    /** Its stem, unless it is too common to search for. */
    term(word: string): string | null;
    /** The word, and what the course calls it. */
    forms(word: string): string[];
    snakeCase(name: string): string;
    /** How many runs of three of the typed words are in the text. */
    phrases(text: string, typed: string[]): number;
  };
  ranking: {
    stem(word: string): string;
    ready(): Promise<void>;
    rank(query: string): Found[];
    /** Why these are only guesses, if they are. */
    doubt(query: string, found: Found[]): string;
    bestPlace(
      text: string,
      terms: string[],
    ): { at: number; end: number } | undefined;
  };
  /** The address that shows where `terms` are in a section. */
  landing(address: string, terms: string[]): string;

  addCopyButtons(root: ParentNode): void;
  /** Keeps tables and listings readable, however narrow they become. */
  fitToWidth(root: ParentNode): void;
  /** Gives listings, folds and diagrams their controls. */
  enhance(root: ParentNode): void;
  /** Opens every fold round `target`. */
  unfold(target: Element | null): void;
}
