/** One running lesson: js/game.js. */
interface RunningGame {
  /** The functions of common/app/web that return nothing. */
  exports: Record<string, (...values: (number | boolean)[]) => void>;
  status: { frame: number; frames: number; paused: number };
  key(name: string, down: boolean): boolean;
  tap(job: string): void;
}

/** A figure's canvas and buttons: js/player.js. */
interface Player {
  figure: HTMLElement;
  canvas: HTMLCanvasElement;
  game: RunningGame;
  hasKeys: boolean;
  /** It is neither paused nor at the last of its --frames. */
  isRunning: boolean;
  /** Plays `game`, in place of any other. */
  show(game: RunningGame): void;
  takeKeys(): void;
  resume(): void;
}

/** Gives a Paddleball.Module, or something that stands in for one. */
type ModuleLoader = (
  lesson: string,
  imports: Record<string, (...values: number[]) => void>,
  words: string[],
) => Promise<unknown>;

/** An instance of a game: js/wasm.js. */
interface LoadedModule {
  view<View>(
    Type: new (buffer: ArrayBuffer, address: number, length: number) => View,
    address: number,
    length: number,
  ): View;
}

interface Paddleball {
  Module: { load(...words: Parameters<ModuleLoader>): Promise<LoadedModule> };
  Game: {
    start(lesson: string, flags?: string, load?: ModuleLoader):
      Promise<RunningGame>;
    allowSound(): void;
  };
  SlowShot: {
    new (figure: HTMLElement, game: RunningGame): {
      advance(seconds: number): void;
    };
    caption(figure: HTMLElement): void;
  };
  /** Gives a figure its buttons, once. They wait for a game. */
  addControls(figure: HTMLElement): Player;
  /** Starts the figure's lesson in it. Removing the figure stops it. */
  play(
    figure: HTMLElement,
    options: { focus: boolean; flags?: string; load?: ModuleLoader },
  ): Promise<void>;
  /** Over a picture `width` units wide, of the last of these rows of trace. */
  markSubsteps(
    canvas: HTMLCanvasElement,
    rows: Record<string, number>[],
    width: number,
  ): void;
  listenToPointer(player: Player, signal: AbortSignal): void;
  /** Calls `leave` as the canvas goes out of sight. `share` is from 0 to 1. */
  watchSight(canvas: Element, leave: () => void, signal: AbortSignal):
    { share: number };
}
