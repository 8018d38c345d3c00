// What wasm-bindgen generates from web/src/figure, so that the scripts type-check without a build.

export interface Figure {
  advance(): boolean;
  scene(isBrief?: boolean): string | undefined;
  act(action: string, done: (cause?: string) => void): void;
  restyle(settings: object): void;
  paint(canvas: HTMLCanvasElement): void;
  cellAt(x: number, y: number): string | undefined;
  place(cells: string): number[] | undefined;
  size(): number[] | undefined;
  free(): void;
}

export interface FigureKit {
  gameOf(scene: string): string;
  style(shadow: ShadowRoot): void;
  mount(root: Element, settings: object): Figure;
  paint(canvas: HTMLCanvasElement, settings: object): void;
}

export function kit(): FigureKit;
