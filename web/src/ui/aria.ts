// Firefox before 119 has no properties such as `ariaLabel` for the ARIA attributes. This adds those of aria.json.
import properties from "./aria.json";

for (const property of properties.filter((name) => !(name in Element.prototype))) {
  const attribute = property.replace("aria", "aria-").toLowerCase();
  Object.defineProperty(Element.prototype, property, {
    get(this: Element): string | null {
      return this.getAttribute(attribute);
    },
    set(this: Element, value: string | null): void {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}
