// Small things that several overlays draw. All are in pixels.

export const FULL_TURN = 2 * Math.PI;

export function circle(context: CanvasRenderingContext2D, left: number, top: number, radius: number): void {
  context.beginPath();
  context.arc(left, top, radius, 0, FULL_TURN);
}

export function dot(context: CanvasRenderingContext2D, left: number, top: number, radius: number, colour: string) {
  circle(context, left, top, radius);
  context.fillStyle = colour;
  context.fill();
  context.strokeStyle = "#000b";
  context.lineWidth = 1;
  context.stroke();
}

/** Strokes the current path over a dark edge, so that it shows on any ground. */
export function strokeClearly(context: CanvasRenderingContext2D, colour: string, width: number): void {
  context.strokeStyle = "#0009";
  context.lineWidth = width + 2;
  context.stroke();
  context.strokeStyle = colour;
  context.lineWidth = width;
  context.stroke();
}

export function label(
  context: CanvasRenderingContext2D,
  text: string,
  left: number,
  top: number,
  align: CanvasTextAlign = "center",
): void {
  context.font = "600 11px system-ui, sans-serif";
  context.textAlign = align;
  context.textBaseline = "middle";
  context.lineJoin = "round";
  context.lineWidth = 3;
  context.strokeStyle = "#000c";
  context.strokeText(text, left, top);
  context.fillStyle = "#fff";
  context.fillText(text, left, top);
}
