interface Vec {
  x: number;
  y: number;
}

/** Where each is, by its label. */
type Handles = Record<string, Vec>;

/** SVG, the numbers beside it, and a caption in HTML. */
interface Picture {
  shapes: string[];
  rows: [string, string][];
  says: string;
}

interface Paddleball {
  plane: {
    zero: Vec;
    /** a + b times k */
    plus(a: Vec, b: Vec, k?: number): Vec;
    dot(a: Vec, b: Vec): number;
    unit(a: Vec): Vec;
    rounded(a: Vec, places?: number): Vec;
    shown(n: number, places?: number): string;
    pair(a: Vec, places?: number): string;
    line(kind: string, a: Vec, b: Vec): string;
    circle(kind: string, at: Vec, r: number): string;
    arrow(kind: string, a: Vec, b: Vec, name?: string): string;
    /** Fills the page's figure, and draws it again whenever a handle moves. */
    show(view: (handles: Handles) => Picture, example: Handles): void;
  };
}
