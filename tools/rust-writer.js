// Writes the types and signatures in rustdoc's JSON as Rust again, by their public paths.

/** @typedef {any} Json Rustdoc's format is unstable, and has no types for JavaScript. */

/** Stands for an item that its crate does not export, such as the trait that seals another. */
export const PRIVATE = "PRIVATE";

/** @type {(parts: string[]) => string} */
const angled = (parts) => (parts.length ? `<${parts.join(", ")}>` : "");

export class RustWriter {
  #paths;
  #publicPaths;
  /** @type {Json} What `Self` stands for. */
  #self;
  /** @type {string | undefined} What an elided lifetime stands for. */
  #elided;

  /**
   * @param {Json} paths One crate's table of where its items and those that it mentions are defined.
   * @param {Map<string, string>} publicPaths
   */
  constructor(paths, publicPaths) {
    this.#paths = paths;
    this.#publicPaths = publicPaths;
  }

  /**
   * @param {Json} type
   * @param {string} [elided]
   */
  withSelf(type, elided) {
    const writer = new RustWriter(this.#paths, this.#publicPaths);
    [writer.#self, writer.#elided] = [type, elided];
    return writer;
  }

  /** @param {string | null} name */
  #lifetime(name) {
    return (name && name !== "'_" ? name : this.#elided) ?? "'_";
  }

  /**
   * @param {Json} path
   * @param {string[]} more Further arguments.
   * @returns {string}
   */
  path({ id, args }, more = []) {
    const defined = this.#paths[id].path;
    const [[crate, module], last] = [defined, defined.at(-1)];
    // Other crates export their items from the top, and the standard library from one module down.
    const outside = ["std", "core", "alloc"].includes(crate) ? `std::${module}::${last}` : `${crate.replace(/_core$/, "")}::${last}`;
    const name = this.#publicPaths.get(defined.join("::")) ?? (crate.startsWith("tileproof") ? PRIVATE : outside);
    if (args?.parenthesized) {
      const [own, { inputs, output }] = [this.withSelf(this.#self), args.parenthesized];
      return `${name}(${own.#types(inputs)})${output ? ` -> ${own.type(output)}` : ""}`;
    }
    /** @type {{ args: Json[], constraints: Json[] }} */
    const { args: given, constraints } = args?.angle_bracketed ?? { args: [], constraints: [] };
    return name + angled([
      ...given.map(({ lifetime, type, const: value }) => (lifetime ? this.#lifetime(lifetime) : type ? this.type(type) : value.expr)),
      ...constraints.map(({ name, binding }) => (binding.equality ? `${name} = ${this.type(binding.equality.type)}` : `${name}: ${this.bounds(binding.constraint)}`)),
      ...more,
    ]);
  }

  /** @param {Json[]} types */
  #types(types) {
    return types.map((type) => this.type(type)).join(", ");
  }

  /**
   * @param {Json} type
   * @returns {string}
   */
  type(type) {
    const [[kind, inner]] = Object.entries(type);
    switch (kind) {
      case "primitive":
        return inner;
      case "generic":
        return inner === "Self" && this.#self && this.#self.generic !== "Self" ? this.type(this.#self) : inner;
      case "resolved_path":
        return this.path(inner);
      case "tuple":
        return `(${this.#types(inner)}${inner.length === 1 ? "," : ""})`;
      case "slice":
        return `[${this.type(inner)}]`;
      case "array":
        return `[${this.type(inner.type)}; ${inner.len}]`;
      case "borrowed_ref": {
        const target = this.type(inner.type);
        return `&${this.#lifetime(inner.lifetime)} ${inner.is_mutable ? "mut " : ""}${inner.type.impl_trait || inner.type.dyn_trait ? `(${target})` : target}`.replace("&'_ ", "&");
      }
      case "impl_trait":
        return `impl ${this.bounds(inner)}`;
      case "dyn_trait":
        return `dyn ${[...inner.traits.map((/** @type {Json} */ { trait }) => this.path(trait)), ...(inner.lifetime ? [this.#lifetime(inner.lifetime)] : [])].join(" + ")}`;
      case "function_pointer":
        return this.withSelf(this.#self).#pointer(inner.sig);
      case "qualified_path":
        return `<${this.type(inner.self_type)} as ${this.path(inner.trait)}>::${inner.name}`;
      default:
        throw new Error(`cannot write a type of the kind ${kind}`);
    }
  }

  /** @param {Json} signature */
  #pointer({ inputs, output }) {
    return `fn(${this.#types(inputs.map((/** @type {Json} */ [, type]) => type))})${output ? ` -> ${this.type(output)}` : ""}`;
  }

  /**
   * @param {Json[]} bounds
   * @returns {string}
   */
  bounds(bounds) {
    /** @param {Json} bound */
    const written = ({ trait_bound: bound, outlives, use }) => {
      if (use) return `use<${use.map((/** @type {Json} */ { lifetime, param }) => param ?? this.#lifetime(lifetime)).join(", ")}>`;
      return outlives ? this.#lifetime(outlives) : (bound.modifier === "maybe" ? "?" : "") + this.path(bound.trait);
    };
    return bounds.map(written).join(" + ");
  }

  /** @param {{ params: Json[] }} generics */
  parameters({ params }) {
    const lifetimes = params.filter(({ kind }) => kind.lifetime).map(({ name }) => name);
    const others = params.filter(({ kind }) => !kind.lifetime && !kind.type?.is_synthetic);
    /** @param {Json} parameter */
    const written = ({ name, kind }) => {
      if (kind.const) return `const ${name}: ${this.type(kind.const.type)}`;
      return kind.type.bounds.length ? `${name}: ${this.bounds(kind.type.bounds)}` : name;
    };
    return angled([...lifetimes, ...others.map(written)]);
  }

  /** @param {{ params: Json[] }} generics */
  arguments({ params }) {
    return angled(params.map(({ name }) => name));
  }

  /** @param {{ where_predicates: Json[] }} generics */
  where({ where_predicates: predicates }) {
    const written = predicates.map(({ bound_predicate: { type, bounds } }) => `${this.type(type)}: ${this.bounds(bounds)}`);
    return written.length ? ` where ${written.join(", ")}` : "";
  }

  /**
   * Outside an `impl`, `&self` becomes a plain argument, so the lifetime that it lends to the result is named.
   * @param {string} name
   * @param {Json} item
   */
  signature(name, { sig: { inputs, output }, generics, header }) {
    const isMethod = this.#self?.generic === "Self";
    const lends = !isMethod && inputs[0]?.[0] === "self" && inputs[0][1].borrowed_ref?.lifetime === null;
    const lent = this.withSelf(this.#self, lends ? "'this" : undefined);
    const params = [...(lends ? [{ name: "'this", kind: { lifetime: {} } }] : []), ...generics.params];
    /** @type {(input: Json, at: number) => string} */
    const input = ([own, type], at) => `${isMethod && own === "self" ? own : `a${at}`}: ${(own === "self" ? lent : this).type(type)}`;
    const qualifiers = `${header.is_const ? "const " : ""}${header.is_async ? "async " : ""}`;
    return `${qualifiers}fn ${name}${this.parameters({ params })}(${inputs.map(input).join(", ")})${output ? ` -> ${lent.type(output)}` : ""}${this.where(generics)}`;
  }
}
