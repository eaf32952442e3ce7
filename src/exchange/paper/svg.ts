import type { Glyph } from "fontkit";
import { glyphsOf, pathData } from "./outlines.ts";
import { brief, INKS, type Mark, MITRE_LIMIT, type Page, type PathMark } from "./page.ts";
import { plain } from "./type/typesetter.ts";

/** Also drops the code points that XML has no spelling for. */
const escaped = (text: string): string =>
  plain(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, "")
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

function pathOf({ steps, fill = "none", stroke, opacity = 1 }: PathMark): string {
  const attributes = [
    `d="${pathData(steps)}" fill="${fill}"`,
    stroke && `stroke="${stroke.colour}" stroke-width="${brief(stroke.width)}"`,
    stroke?.dash && `stroke-dasharray="${stroke.dash.map(brief).join(" ")}"`,
    stroke?.round && 'stroke-linecap="round" stroke-linejoin="round"',
    opacity < 1 && `fill-opacity="${brief(opacity)}" stroke-opacity="${brief(opacity)}"`,
  ];
  return `<path ${attributes.filter(Boolean).join(" ")}/>`;
}

/** Lettering is drawn as outlines, so it needs no font of the viewer's. Each line carries its words as a label. */
export function writeSvg({ width, height, marks }: Page, title: string): string {
  const definitions: string[] = [];
  const define = (markup: (id: string) => string): string => {
    const id = `d${definitions.length}`;
    definitions.push(markup(id));
    return id;
  };
  const outlines = new Map<Glyph, string>();
  const element = (mark: Mark): string => {
    if (mark.kind === "path") return pathOf(mark);
    if (mark.kind === "clip") {
      const shape = `<path d="${pathData(mark.steps)}" clip-rule="${mark.evenOdd ? "evenodd" : "nonzero"}"/>`;
      const clip = define((id) => `<clipPath id="${id}">${shape}</clipPath>`);
      return `<g clip-path="url(#${clip})">\n${mark.marks.map(element).join("\n")}\n</g>`;
    }
    const uses = glyphsOf(mark).map(({ glyph, matrix }) => {
      const outline = outlines.get(glyph) ?? define((id) => `<path id="${id}" d="${glyph.path.toSVG()}"/>`);
      outlines.set(glyph, outline);
      return `<use xlink:href="#${outline}" transform="matrix(${matrix.map((value) => +value.toPrecision(6)).join(" ")})"/>`;
    });
    return `<g role="img" aria-label="${escaped(mark.line.text)}" fill="${mark.colour}">${uses.join("")}</g>`;
  };
  const body = marks.map(element);
  const [across, down] = [brief(width), brief(height)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${across}pt" height="${down}pt" viewBox="0 0 ${across} ${down}" stroke-miterlimit="${MITRE_LIMIT}">`,
    `<title>${escaped(title)}</title>`,
    `<defs>\n${definitions.join("\n")}\n</defs>`,
    `<rect width="${across}" height="${down}" fill="${INKS.paper}"/>`,
    ...body,
    "</svg>\n",
  ].join("\n");
}
