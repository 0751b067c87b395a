import type { Shape } from '../../sweeps/charts/shapes.ts';

const SVG = 'http://www.w3.org/2000/svg';

/** Makes `parent` hold `shapes`. It reuses the elements that are there, so a live chart stays put under the pointer. */
export function mountShapes(parent: Element, shapes: readonly Shape[]): void {
  const elements = [...parent.children];
  shapes.forEach(({ tag, attributes, children = [], text }, index) => {
    const old = elements.at(index);
    const element = old?.tagName === tag ? old : document.createElementNS(SVG, tag);
    for (const name of element.getAttributeNames()) if (attributes[name] === undefined) element.removeAttribute(name);
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined && element.getAttribute(name) !== String(value))
        element.setAttribute(name, String(value));
    }
    if (text === undefined) mountShapes(element, children);
    else if (element.textContent !== text) element.textContent = text;
    if (old === undefined) parent.append(element);
    else if (old !== element) old.replaceWith(element);
  });
  for (const spare of elements.slice(shapes.length)) spare.remove();
}
