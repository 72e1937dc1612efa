// Paints the marks that first_contact.py's canvas notes down. They may be anything at all.

export const [WIDTH, HEIGHT] = [640, 480];
/** A letter's height, for each unit of its width. */
const TALL = 32 / 14;

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {[string, number, number, number, number[], string][]} marks
 */
export function paint(pen, marks) {
  pen.setTransform(pen.canvas.width / WIDTH, 0, 0, pen.canvas.height / HEIGHT, 0, 0);
  Object.assign(pen, { lineJoin: "round", lineCap: "round", textBaseline: "middle", font: "100px monospace" });
  const letter = pen.measureText("0").width / 100;
  for (const [kind, rgb, opacity, width, numbers, words] of marks) {
    const [x, y, radius] = numbers;
    pen.fillStyle = pen.strokeStyle = `#${rgb.toString(16).padStart(6, "0")}`;
    pen.globalAlpha = opacity;
    if (kind === "text") {
      pen.font = `${width / letter}px monospace`;
      pen.fillText(words, x, y + (width * TALL) / 2);
      continue;
    }
    pen.beginPath();
    if (kind === "circle") pen.arc(x, y, radius, 0, 2 * Math.PI);
    else for (let at = 0; at < numbers.length; at += 2) pen.lineTo(numbers[at], numbers[at + 1]);
    pen.closePath();
    pen.lineWidth = width;
    if (width > 0) pen.stroke();
    else pen.fill();
  }
}
