interface ComparedLesson {
  slug: string;
  title: string;
  follows: string | null;
}

interface View {
  from: ComparedLesson;
  to: ComparedLesson;
  whole: boolean;
  /** Of the text, in pixels, unless it is left to suit the window. */
  size: number | null;
  /** What was wrong with the address, if anything. */
  problem: string;
}

interface Paddleball {
  /** From tools/website/compare.py. Each pair is a list of places in lines. */
  sources: {
    lessons: ComparedLesson[];
    lines: string[];
    pairs: Record<string, Record<string, number[]>>;
  };
  views: {
    read(address: string): View;
    write(view: View): string;
    before(lesson: ComparedLesson): ComparedLesson | undefined;
    after(lesson: ComparedLesson): ComparedLesson | undefined;
    shifted(view: View, by: number): View | null;
    trail: { left: View; by: number; reached: View }[];
    walked(view: View, by: number): View | null;
    markup(view: View): Promise<string>;
  };
}
